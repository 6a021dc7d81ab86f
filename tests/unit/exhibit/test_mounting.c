/* Rotation, the touch matrix and the panel's size. */
#include "unit/testing.h"

#include "exhibit/mounting.h"
#include "input/event.h"

static const Point panel_corners[] = {{0, 0}, {INPUT_RANGE, 0}, {INPUT_RANGE, INPUT_RANGE}, {0, INPUT_RANGE}};

static void assert_corner(Point fine, const Screen *screen, int corner)
{
    assert_int_equal(fine.x / FINE, corner == 1 || corner == 2 ? screen->width - 1 : 0);
    assert_int_equal(fine.y / FINE, corner >= 2 ? screen->height - 1 : 0);
}

TEST(four_corners_at_four_angles)
{
    Settings settings = settings_defaults();
    for (int turns = 0; turns < 4; turns++) {
        settings.rotation = 90 * turns;
        Screen screen = mounting_screen(&settings, (Point){800, 480}, (Point){0, 0});
        assert_int_equal(screen.width, turns % 2 ? 480 : 800);
        for (int corner = 0; corner < 4; corner++)
            assert_corner(mounting_place(&settings, &screen, panel_corners[(corner + turns) % 4]), &screen, corner);
    }
}

TEST(the_touch_matrix_comes_before_the_rotation)
{
    Settings settings = settings_defaults();
    Error error;
    assert_true(settings_set(&settings, "touch_matrix", "-1 0 1 0 1 0", &error));
    settings.rotation = 90;
    Screen screen = mounting_screen(&settings, (Point){800, 480}, (Point){0, 0});
    assert_corner(mounting_place(&settings, &screen, panel_corners[0]), &screen, 0);
    assert_corner(mounting_place(&settings, &screen, panel_corners[3]), &screen, 1);
}

TEST(only_a_believable_size_is_believed)
{
    static const Point lies[] = {{0, 0}, {16, 9}, {160, 90}, {1600, 900}, {500, 500}, {INT32_MAX, 1}};
    Settings settings = settings_defaults();
    Point pixels = {1920, 1080};
    assert_near(mounting_screen(&settings, pixels, (Point){960, 540}).pixels_per_metre, 2000, 1);
    for (int index = 0; index < COUNT_OF(lies); index++)
        assert_int_equal(mounting_screen(&settings, pixels, lies[index]).pixels_per_metre, 3780);
    settings.size_mm = (SettingsSize){1600, 900};
    assert_int_equal(mounting_screen(&settings, pixels, (Point){960, 540}).pixels_per_metre, 1200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_corners_at_four_angles),
        cmocka_unit_test(the_touch_matrix_comes_before_the_rotation),
        cmocka_unit_test(only_a_believable_size_is_believed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
