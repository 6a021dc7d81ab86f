#include "unit/gfx/easel.h"
#include "unit/testing.h"

static const Rect whole = {0, 0, 200, 200};
static const Point middle = {100 * FINE + 3, 100 * FINE + 6};

static Point from_middle(double distance, double degrees)
{
    return (Point){middle.x + (int)lround(distance * FINE * cos(degrees * M_PI / 180)),
                   middle.y - (int)lround(distance * FINE * sin(degrees * M_PI / 180))};
}

static void assert_covered(Painter *painter, double area, double share)
{
    assert_near(easel_coverage(painter, whole), area, area * share);
    painter_destroy(painter);
}

static void assert_covers(Painter *painter, double area, double share)
{
    painter_finish(painter);
    assert_covered(painter, area, share);
}

TEST(a_line_covers_its_area_at_every_slope)
{
    for (int degrees = 0; degrees < 360; degrees += 15) {
        for (int width = FINE / 2; width <= 12 * FINE; width *= 3) {
            Painter *painter = easel_begin(*state, 200, 200);
            paint_line(painter, middle, from_middle(80, degrees), width, INK_WHITE, OPAQUE);
            assert_covers(painter, 80.0 * width / FINE, 0.05);
        }
    }
}

TEST(a_line_from_far_away_keeps_its_place)
{
    Painter *painter = easel_begin(*state, 200, 200);
    paint_line(painter, (Point){-4000000, -2000000}, (Point){4000000, 2000000}, 2 * FINE, INK_WHITE, OPAQUE);
    painter_finish(painter);
    assert_int_equal(easel_index(painter, 150, 75), INK_WHITE);
    assert_covered(painter, 2 * hypot(200, 100), 0.03);
}

TEST(translucent_lines_join_without_beads_or_gaps)
{
    Painter *painter = easel_begin(*state, 200, 200);
    for (int degrees = 0; degrees < 360; degrees += 4)
        paint_line(painter, from_middle(80, degrees), from_middle(80, degrees + 4), 4 * FINE, INK_WHITE, OPAQUE / 2);
    painter_finish(painter);
    int flaws = 0;
    for (int tenths = 0; tenths < 3600; tenths += 7) {
        Point pixel = point_to_pixels(from_middle(80, tenths / 10.0));
        flaws += fabs(easel_coverage(painter, (Rect){pixel.x, pixel.y, 1, 1}) - 0.5) > 0.15;
    }
    assert_in_range(flaws, 0, 5); /* of 515, where a pixel's centre falls in the hair-thin wedge of a bend */
    assert_covered(painter, 2 * M_PI * 80 * 4 / 2, 0.03);
}

TEST(round_shapes_cover_their_areas)
{
    for (int radius = 3; radius < 90; radius *= 3) {
        Painter *painter = easel_begin(*state, 200, 200);
        paint_disc(painter, middle, radius * FINE, INK_WHITE, OPAQUE);
        assert_covers(painter, M_PI * radius * radius, 0.05);
        painter = easel_begin(*state, 200, 200);
        paint_ring(painter, middle, radius * FINE, 2 * FINE, INK_WHITE, OPAQUE);
        assert_covers(painter, 2 * M_PI * radius * 2, 0.05);
    }
    Painter *painter = easel_begin(*state, 200, 200);
    paint_panel(painter, (Rect){10, 20, 150, 90}, 30, INK_WHITE, OPAQUE);
    assert_covers(painter, 150 * 90 - (4 - M_PI) * 30 * 30, 0.002);
    painter = easel_begin(*state, 200, 200);
    paint_outline(painter, (Rect){10, 20, 150, 90}, 30, 2, INK_WHITE);
    assert_covers(painter, 2 * (2 * 90 + 2 * 30 + 2 * M_PI * 29), 0.02);
}

TEST(a_rim_looks_the_same_once_it_is_kept_as_a_sprite)
{
    Painter *painter = easel_begin(*state, 200, 200);
    double first[200][2];
    for (int frame = 0; frame < 3; frame++) {
        painter_begin(painter);
        paint_panel(painter, whole, 0, INK_NIGHT, OPAQUE);
        paint_ring(painter, middle, 50 * FINE, 2 * FINE, INK_WHITE, OPAQUE);
        paint_outline(painter, (Rect){-10, 20, 195, 171}, 12, 1, INK_WHITE);
        painter_finish(painter);
        for (int at = 0; at < 200; at++) {
            double row = easel_coverage(painter, (Rect){0, at, 200, 1}),
                   column = easel_coverage(painter, (Rect){at, 0, 1, 200});
            if (frame == 0)
                first[at][0] = row, first[at][1] = column;
            assert_near(row, first[at][0], 0.5);
            assert_near(column, first[at][1], 0.5);
        }
    }
    painter_destroy(painter);
}

TEST(an_arc_runs_clockwise_from_the_top)
{
    Painter *painter = easel_begin(*state, 200, 200);
    paint_arc(painter, middle, 60 * FINE, 6 * FINE, Q16_ONE * 5 / 8, INK_WHITE);
    painter_finish(painter);
    for (int degrees = 80; degrees > -270; degrees -= 20) {
        Point pixel = point_to_pixels(from_middle(60, degrees));
        assert_int_equal(easel_index(painter, pixel.x, pixel.y), degrees > 90 - 225 ? INK_WHITE : INK_NIGHT);
    }
    painter_destroy(painter);
}

TEST(opaque_triangles_meet_without_a_seam)
{
    Painter *painter = easel_begin(*state, 200, 200);
    for (int degrees = 0; degrees < 360; degrees += 24)
        paint_triangle(painter, middle, from_middle(90, degrees + 24), from_middle(90, degrees), INK_WHITE, OPAQUE);
    painter_finish(painter);
    assert_true(easel_coverage(painter, (Rect){40, 40, 120, 120}) == 120 * 120);
    assert_covered(painter, 15 * 90 * 90 * sin(24 * M_PI / 180) / 2, 0.015);
}

TEST(the_parts_below_a_line_meet_without_a_seam)
{
    Painter *painter = easel_begin(*state, 200, 200);
    for (int x = -5, y = 0; x < 200 * FINE; x += 333, y = 37 * FINE - y + 3)
        paint_below(painter, (Point){x, y}, (Point){x + 333, 37 * FINE - y + 3}, 150, INK_WHITE);
    painter_finish(painter);
    assert_true(easel_coverage(painter, (Rect){0, 38, 200, 162}) == 200 * 112);
    assert_covered(painter, 200 * (150 - 18.6), 0.01);
}

TEST(the_part_below_a_line_is_filled_however_far_that_reaches)
{
    Painter *painter = easel_begin(*state, 200, 200);
    paint_below(painter, (Point){-9000 * FINE, 50 * FINE}, (Point){100 * FINE, 50 * FINE}, 200, INK_WHITE);
    paint_below(painter, (Point){100 * FINE, -9000 * FINE}, (Point){200 * FINE, -9000 * FINE}, 200, INK_WHITE);
    assert_covers(painter, 100 * 150 + 100 * 200, 0.001);
}

TEST(a_bar_covers_its_area)
{
    Painter *painter = easel_begin(*state, 200, 200);
    paint_bar(painter, from_middle(70, 200), from_middle(70, 20), 30 * FINE, INK_WHITE, OPAQUE);
    assert_covers(painter, 140 * 30, 0.01);
}

TEST(a_texture_lies_as_its_corners_say_and_repeats)
{
    Painter *painter = easel_begin(*state, 512, 128);
    paint_textured_triangle(painter, (Point[]){{0, 0}, {1024 * FINE, 0}, {0, 512 * FINE}},
                            (Point[]){{0, 0}, {8 * TEXTURE_UNIT, 0}, {0, 4 * TEXTURE_UNIT}},
                            art_find_look(*state, "earth"));
    painter_finish(painter);
    for (int repeat = 0; repeat <= 256; repeat += 256) {
        Colour sahara = easel_colour(painter, repeat + 140, 47), pacific = easel_colour(painter, repeat + 40, 78);
        assert_true(sahara.red > sahara.blue);
        assert_true(pacific.blue > pacific.red + 40);
    }
    painter_destroy(painter);
}

static void paint_sampler(Painter *painter)
{
    paint_text(painter, "Table", (Rect){10, 10, 100, 30}, (TextStyle){.size = 20});
    paint_icon(painter, ICON_FLAG, (Rect){120, 10, 40, 40}, INK_WHITE);
    paint_arc(painter, middle, 30 * FINE, 4 * FINE, Q16_ONE / 3, INK_WHITE);
    paint_line(painter, from_middle(50, 200), from_middle(90, 230), 3 * FINE, INK_WHITE, OPAQUE);
    paint_body(painter,
               &(BodyPaint){.centre = {150 * FINE, 150 * FINE}, .radius = 16 * FINE, .look = 9, .light = QUARTER_TURN});
    painter_finish(painter);
}

TEST(turned_painting_is_the_same_upside_down)
{
    Painter *upright = easel_begin(*state, 200, 200), *turned = easel_begin(*state, 200, 200);
    paint_turned(turned, true);
    paint_sampler(upright);
    paint_sampler(turned);
    for (int y = 0; y < 200; y += 5) {
        for (int x = 0; x < 200; x += 5)
            assert_near(easel_coverage(turned, (Rect){195 - x, 195 - y, 5, 5}),
                        easel_coverage(upright, (Rect){x, y, 5, 5}), 1.5);
    }
    painter_destroy(upright);
    painter_destroy(turned);
}

TEST(every_icon_shows_and_stays_in_its_square)
{
    for (int icon = 0; icon < ICON_COUNT; icon++) {
        Painter *painter = easel_begin(*state, 200, 200);
        paint_icon(painter, (Icon)icon, (Rect){40, 40, 120, 120}, INK_WHITE);
        painter_finish(painter);
        Rect inked = easel_inked(painter);
        assert_true(inked.x > 40 && inked.y > 40 && inked.x + inked.width < 160 && inked.y + inked.height < 160);
        assert_in_range(lround(easel_coverage(painter, whole)), 500, 6000);
        painter_destroy(painter);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_covers_its_area_at_every_slope),
        cmocka_unit_test(a_line_from_far_away_keeps_its_place),
        cmocka_unit_test(translucent_lines_join_without_beads_or_gaps),
        cmocka_unit_test(round_shapes_cover_their_areas),
        cmocka_unit_test(a_rim_looks_the_same_once_it_is_kept_as_a_sprite),
        cmocka_unit_test(an_arc_runs_clockwise_from_the_top),
        cmocka_unit_test(opaque_triangles_meet_without_a_seam),
        cmocka_unit_test(the_parts_below_a_line_meet_without_a_seam),
        cmocka_unit_test(the_part_below_a_line_is_filled_however_far_that_reaches),
        cmocka_unit_test(a_bar_covers_its_area),
        cmocka_unit_test(a_texture_lies_as_its_corners_say_and_repeats),
        cmocka_unit_test(turned_painting_is_the_same_upside_down),
        cmocka_unit_test(every_icon_shows_and_stays_in_its_square),
    };
    return cmocka_run_group_tests(tests, easel_open_art, easel_close_art);
}
