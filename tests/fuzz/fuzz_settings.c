/* Whatever a file does to the settings, they can be written, and read back without a fault to the same text. */
#include <string.h>

#include "content/settings.h"
#include "fuzz/fuzzing.h"

static char *as_text(const Settings *settings)
{
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    settings_write(settings, stream);
    fclose(stream);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Settings settings = settings_defaults(), again = settings_defaults();
    Faults faults = {0};
    settings_parse(&settings, "orrery.ini", data, size, &faults);
    settings_list_place(settings.scenes, settings.scene);
    char *text = as_text(&settings);
    REQUIRE(settings_parse(&again, "orrery.ini", text, strlen(text), &faults));
    char *second_text = as_text(&again);
    REQUIRE(!strcmp(text, second_text));
    free(text);
    free(second_text);
    faults_free(&faults);
    return 0;
}
