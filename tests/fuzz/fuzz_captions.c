/* The input's halves as English and as another language; every line is then looked up and filled in. */
#include <string.h>

#include "content/captions.h"
#include "fuzz/fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Captions captions = {0};
    Faults faults = {0};
    captions_parse(&captions, "en.ini", data, size / 2, &faults);
    captions_parse(&captions, "de.ini", data, size, &faults);
    const Language *german = captions_language(&captions, "de-at");
    for (int index = 0; index < german->caption_count; index++) {
        const Caption *line = &german->captions[index];
        REQUIRE(caption(&captions, "de-at", line->key) == line->words);
        char text[24];
        caption_fill(text, sizeof text, line->words, (const char *[]){line->key, ""}, 2);
        REQUIRE(strlen(text) < sizeof text);
    }
    captions_free(&captions);
    faults_free(&faults);
    return 0;
}
