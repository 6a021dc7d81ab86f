/* The studio's change of one entry, in any file. */
#include <string.h>

#include "fuzz/fuzzing.h"
#include "web/exports.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (int anywhere = 0; anywhere < 2; anywhere++) {
        char *changed = text_set(fuzz_file(data, size), "scene", "", "title", "a ; b\nc", anywhere);
        if (!changed)
            return 0;
        char *outline = text_outline(fuzz_file((const uint8_t *)changed, strlen(changed)));
        REQUIRE(outline && strstr(outline, END_FIELD "title" END_FIELD "a ; b\nc" END_FIELD));
        free(outline);
        free(changed);
    }
    return 0;
}
