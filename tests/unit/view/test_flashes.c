/* Counts flashes in rendered frames. WCAG's flash is a rise and a fall of a tenth of full luminance over a quarter of
 * any ninth of the screen. Here it is the same amount of light, however it is spread over that ninth, and flashes in
 * different ninths add up. A planet that merely moves into a ninth is no flash, so each frame is measured against
 * itself without the crashes. */
#include "unit/testing.h"

#include "gfx/frame.h"
#include "stage/stars.h"
#include "unit/exhibit/visit.h"
#include "view/view.h"

enum { WIDTH = 480, HEIGHT = 288, CELLS = 6, WINDOWS = CELLS - 1, MOST_FRAMES = 2000, TOGETHER_FRAMES = 10 };
static const double least_flash = 0.1 / 4;

typedef struct {
    int count, frames[MOST_FRAMES];
} Flashes;

typedef struct {
    double past[TOGETHER_FRAMES];
    double peak; /* since its last flash */
    bool lit;    /* it has not yet fallen by a flash from that peak */
    Flashes flashes;
} Area;

typedef struct {
    Visit *visit;
    Art *art;
    View *view, *plain_view;
    bool whole; /* nothing is taken off, for a sky in which little moves */
    double luminances[PALETTE_SIZE];
    Area areas[1 + WINDOWS * WINDOWS]; /* the whole screen, and then the ninths */
    Flashes sum;
    int frames;
} Meter;

static double linear(int level)
{
    return level <= 10 ? level / 255.0 / 12.92 : pow((level / 255.0 + 0.055) / 1.055, 2.4);
}

static Meter *meter_begin(const char *scene, const char *settings)
{
    Error error;
    Meter *meter = test_calloc(1, sizeof *meter);
    meter->visit = visit_begin(scene, settings);
    visit_resize(meter->visit, WIDTH, HEIGHT);
    meter->art = art_open(SHIPPED_CONTENT, &error);
    meter->view = view_create(meter->art, meter->visit->exhibit, &error);
    meter->plain_view = view_create(meter->art, meter->visit->exhibit, &error);
    const Colour *colours = view_draw(meter->view, meter->visit->exhibit, NULL, "")->palette->colours;
    for (int index = 0; index < PALETTE_SIZE; index++)
        meter->luminances[index] = 0.2126 * linear(colours[index].red) + 0.7152 * linear(colours[index].green) +
                                   0.0722 * linear(colours[index].blue);
    return meter;
}

/* Whether it has just become a flash brighter than it lately was. Without a fall between, a long rise is one flash. */
static bool leaps(Area *area, int frame, double now)
{
    /* The next rise starts where the fall ends, and not in the dark before the last flash. */
    for (int past = 0; area->lit && past < TOGETHER_FRAMES; past++)
        area->past[past] = now;
    double darkest = now;
    for (int past = 0; past < min_int(frame, TOGETHER_FRAMES); past++)
        darkest = fmin(darkest, area->past[past]);
    area->past[frame % TOGETHER_FRAMES] = now;
    area->peak = fmax(area->peak, now);
    area->lit &= area->peak - now < least_flash;
    if (area->lit || now - darkest < least_flash)
        return false;
    area->flashes.frames[area->flashes.count++] = frame;
    area->lit = true;
    area->peak = now;
    return true;
}

static int most_in_a_second(const Flashes *flashes)
{
    int most = 0;
    for (int last = 0, first = 0; last < flashes->count; last++) {
        while (flashes->frames[last] - flashes->frames[first] >= TICKS_PER_SECOND)
            first++;
        most = max_int(most, last - first + 1);
    }
    return most;
}

static void add_light(const Meter *meter, View *view, double cells[CELLS][CELLS], int sign)
{
    const Frame *frame = view_draw(view, meter->visit->exhibit, NULL, "");
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            cells[y * CELLS / HEIGHT][x * CELLS / WIDTH] +=
                sign * meter->luminances[frame->pixels[y * frame->stride + x]];
}

static void meter_tick(Meter *meter)
{
    visit_wait(meter->visit, 1);
    Stage *stage = &meter->visit->exhibit->stage;
    double cells[CELLS][CELLS] = {{0}};
    add_light(meter, meter->view, cells, 1);
    Aftermath aftermath = stage->memory.aftermath;
    int debris_count = stage->world->debris_count;
    stage->memory.aftermath = (Aftermath){0};
    stage->world->debris_count = 0;
    if (!meter->whole)
        add_light(meter, meter->plain_view, cells, -1);
    stage->memory.aftermath = aftermath;
    stage->world->debris_count = debris_count;
    bool flash = false;
    double all = 0, scale = 9.0 / (WIDTH * HEIGHT);
    for (int row = 0; row < CELLS; row++) {
        for (int column = 0; column < CELLS; column++) {
            all += cells[row][column];
            if (row < WINDOWS && column < WINDOWS)
                flash |= leaps(&meter->areas[1 + row * WINDOWS + column], meter->frames,
                               (cells[row][column] + cells[row][column + 1] + cells[row + 1][column] +
                                cells[row + 1][column + 1]) *
                                   scale);
        }
    }
    leaps(&meter->areas[0], meter->frames, all * scale);
    /* One flash reaches its neighbours a few frames apart. */
    Flashes *sum = &meter->sum;
    if (flash && (!sum->count || meter->frames - sum->frames[sum->count - 1] > TOGETHER_FRAMES))
        sum->frames[sum->count++] = meter->frames;
    assert_true(++meter->frames < MOST_FRAMES);
}

/* Light that travels enters one ninth after another, so here those do not add up. Whatever comes and goes in different
 * ninths shows in the whole screen's light. */
static int most_in_one_area(const Meter *meter)
{
    int most = 0;
    for (int area = 0; area < COUNT_OF(meter->areas); area++)
        most = max_int(most, most_in_a_second(&meter->areas[area].flashes));
    return most;
}

/* Gives the most flashes in any one second. */
static int meter_end(Meter *meter)
{
    int most = most_in_a_second(&meter->sum);
    view_destroy(meter->view);
    view_destroy(meter->plain_view);
    art_close(meter->art);
    visit_end(meter->visit);
    test_free(meter);
    return most;
}

/* Five heavy planets fall in each second on the screen, and then all of it is rewound. */
static int flashes_in_a_hail(const char *scene, const char *settings, int speed)
{
    Meter *meter = meter_begin(scene, settings);
    Exhibit *exhibit = meter->visit->exhibit;
    exhibit->speed = speed;
    for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
        if (tick % 12 == 0)
            visit_drop(meter->visit, game_choices(&exhibit->game) - 2, tick / 12 * 137);
        meter_tick(meter);
    }
    exhibit_grant(exhibit, WISH_REWIND);
    for (exhibit->rewind_ticks = 2 * TICKS_PER_SECOND; exhibit->rewind_ticks > 0;)
        meter_tick(meter);
    return meter_end(meter);
}

TEST(a_hail_of_crashes_flashes_at_most_three_times_a_second)
{
    for (int speed = USUAL_SPEED; speed <= 4 * USUAL_SPEED; speed *= 4) {
        assert_in_range(flashes_in_a_hail("first-orbit", "", speed), 1, 3);
        assert_in_range(flashes_in_a_hail("earth-moon", "", speed), 1, 3);
    }
}

static int flashes_in_a_supernova(const char *settings, int speed)
{
    Meter *meter = meter_begin("first-orbit", settings);
    Exhibit *exhibit = meter->visit->exhibit;
    meter->whole = true;
    Body *sun = &exhibit->stage.world->bodies[0];
    sun->mass = scaled_multiply(sun->mass, scaled_from_int(8));
    exhibit->speed = speed;
    visit_wait(meter->visit, 2);
    while (supernova_age(&exhibit->stage) < 4 * TICKS_PER_SECOND)
        meter_tick(meter);
    return meter_end(meter);
}

TEST(a_supernova_flashes_at_most_three_times_a_second)
{
    assert_in_range(flashes_in_a_supernova("", USUAL_SPEED), 1, 3);
    assert_in_range(flashes_in_a_supernova("", 4 * USUAL_SPEED), 1, 3);
}

/* Ten taps a second, and then all of it is rewound. Here even the light that merely moves counts. */
TEST(a_hail_of_galaxies_flashes_at_most_three_times_a_second)
{
    Meter *meter = meter_begin("galaxies", "");
    Exhibit *exhibit = meter->visit->exhibit;
    meter->whole = true;
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        if (tick % 6 == 0)
            visit_drop(meter->visit, 0, tick / 6 * 137);
        meter_tick(meter);
    }
    assert_true(exhibit->stage.memory.throws > 10);
    exhibit_grant(exhibit, WISH_REWIND);
    for (exhibit->rewind_ticks = 4 * TICKS_PER_SECOND; exhibit->rewind_ticks > 0;)
        meter_tick(meter);
    assert_in_range(most_in_one_area(meter), 1, 3);
    meter_end(meter);
}

TEST(nothing_flashes_under_reduced_motion)
{
    static const char calm[] = "[exhibit]\nreduced_motion = yes\n";
    assert_int_equal(flashes_in_a_hail("first-orbit", calm, USUAL_SPEED), 0);
    assert_int_equal(flashes_in_a_hail("earth-moon", calm, USUAL_SPEED), 0);
    assert_int_equal(flashes_in_a_supernova(calm, USUAL_SPEED), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hail_of_crashes_flashes_at_most_three_times_a_second),
        cmocka_unit_test(a_supernova_flashes_at_most_three_times_a_second),
        cmocka_unit_test(a_hail_of_galaxies_flashes_at_most_three_times_a_second),
        cmocka_unit_test(nothing_flashes_under_reduced_motion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
