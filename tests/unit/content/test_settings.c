#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "content/files.h"
#include "content/settings.h"
#include "unit/content/parsing.h"
#include "unit/testing.h"

static Settings load_sample(void)
{
    Settings settings = settings_defaults();
    Faults faults = {0};
    assert_true(settings_load(&settings, "tests/samples/content/settings-format-1.ini", &faults));
    return settings;
}

static char *as_text(const Settings *settings)
{
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    settings_write(settings, stream);
    fclose(stream);
    return text;
}

static void assert_is_sample(const Settings *settings)
{
    static const int32_t matrix[] = {0, -81920, 65536, 65536, 0, -32768};
    assert_string_equal(settings->scene, "earth-moon");
    assert_string_equal(settings->language, "de");
    assert_string_equal(settings->languages, "de, en");
    assert_string_equal(settings->touch_name, "Süd Panel");
    assert_string_equal(settings->pin, "0042");
    assert_true(settings->engine == SETTINGS_ENGINE_FLOAT && settings->display == SETTINGS_DISPLAY_FBDEV);
    assert_true(!settings->body_card && settings->reduced_motion && settings->table && !settings->watchdog);
    assert_true(settings->idle_warning == 90 && settings->idle_reset == 120 && settings->rotation == 270);
    assert_true(settings->mode.width == 1920 && settings->mode.height == 1080);
    assert_true(settings->size_mm.width == 527 && settings->size_mm.height == 296);
    assert_true(settings->reach_top == 40 && settings->reach_bottom == 90);
    assert_memory_equal(settings->touch_matrix, matrix, sizeof matrix);
    assert_int_equal(settings_list_place(settings->scenes, "Earth-Moon"), 1);
    assert_int_equal(settings_list_place(settings->scenes, "earth"), -1);
}

TEST(every_key_is_read_and_written)
{
    Settings settings = load_sample(), again = settings_defaults();
    assert_is_sample(&settings);
    assert_int_equal(settings_list_place(again.scenes, "anything"), 0);
    char *text = as_text(&settings);
    Faults faults = {0};
    assert_true(settings_parse(&again, "written", text, strlen(text), &faults));
    assert_is_sample(&again);
    free(text);
}

TEST(other_spellings_mean_the_same)
{
    static const char *const spellings[][2] = {{"rotation", "-90°"},
                                               {"mode", "1920×1080"},
                                               {"mode", "1920X1080 px"},
                                               {"size", "527,2 mm x 295.6 mm"},
                                               {"language", "DE"},
                                               {"language", "ｄｅ"},
                                               {"engine", "float."},
                                               {"touch_name", "Süd\u00a0Panel"},
                                               {"scene", "earth–moon"},
                                               {"languages", "DE en"},
                                               {"idle_reset", "120"},
                                               {"table", "TRUE"},
                                               {"touch_matrix", "0,-1.25,1,1,0,-0.5"},
                                               {"touch_matrix", "0 −1,250 1 1 0 -0,5"},
                                               {"touch_matrix", "0, -1.25, 1, 1, 0, -0.5, 0, 0, 1"}};
    for (int index = 0; index < COUNT_OF(spellings); index++) {
        Settings settings = load_sample();
        Error error;
        if (!settings_set(&settings, spellings[index][0], spellings[index][1], &error))
            fail_msg("%s", error.cause);
        assert_is_sample(&settings);
    }
}

TEST(a_faulty_key_keeps_its_value_and_spares_the_others)
{
    static const char text[] = "rotation = 45\n[scren]\ntable = yes\nwatchdg = no\npin = 12x4\nreach_top = 95\n"
                               "touch_matrix = 1 0 0 1 0 0\nmode = 1920\nidle_reset = 30\n";
    Settings settings = settings_defaults();
    Faults faults = {0};
    assert_false(settings_parse(&settings, "orrery.ini", text, strlen(text), &faults));
    assert_int_equal(faults.total, 7);
    assert_fault(&faults, 0, 1, "0, 90, 180 or 270");
    assert_fault(&faults, 1, 2, "did you mean 'screen'?");
    assert_fault(&faults, 2, 4, "did you mean 'watchdog'?");
    assert_fault(&faults, 3, 5, "digits");
    assert_null(strstr(faults.list[3].cause, "12x4"));
    assert_fault(&faults, 4, 6, "reach_bottom must be");
    assert_fault(&faults, 5, 7, "one line");
    assert_fault(&faults, 6, 8, "width and height");
    char *written = as_text(&settings);
    assert_string_equal(written, "format = 1\nidle_warning = 20 s\nidle_reset = 30 s\ntable = yes\n");
    free(written);
    faults_free(&faults);
}

TEST(each_commented_line_shows_its_default)
{
    Faults faults = {0};
    size_t size;
    char *text = file_read("rootfs-overlay/etc/orrery.ini", 1 << 20, &size, &faults);
    int enabled = 0;
    for (size_t at = 1; at + 1 < size; at++)
        if (text[at - 1] == '\n' && text[at] == ';' && text[at + 1] != ' ') {
            text[at] = ' ';
            enabled++;
        }
    Settings settings = settings_defaults();
    assert_true(enabled > 15 && settings_parse(&settings, "orrery.ini", text, size, &faults));
    char *written = as_text(&settings);
    assert_string_equal(written, "format = 1\n");
    free(written);
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_key_is_read_and_written),
                                       cmocka_unit_test(other_spellings_mean_the_same),
                                       cmocka_unit_test(a_faulty_key_keeps_its_value_and_spares_the_others),
                                       cmocka_unit_test(each_commented_line_shows_its_default)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
