/* The studio's change of one entry, in any file. */
#include <string.h>

#include "content/ini/ini.h"
#include "fuzz/fuzzing.h"
#include "web/exports.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Ini ini;
    Faults faults = {0};
    bool is_text = ini_parse(&ini, "fuzz.ini", data, size, &faults), is_sound = faults.total == 0;
    ini_free(&ini);
    faults_free(&faults);
    for (int anywhere = 0; is_text && anywhere < 2; anywhere++) {
        char *changed = text_set(fuzz_file(data, size), "scene", "", "title", "a ; b\nc", anywhere);
        REQUIRE(changed);
        char *outline = text_outline(fuzz_file((const uint8_t *)changed, strlen(changed)));
        REQUIRE(outline && (!is_sound || strstr(outline, END_FIELD "title" END_FIELD "a ; b\nc" END_FIELD)));
        free(outline);
        free(changed);
    }
    return 0;
}
