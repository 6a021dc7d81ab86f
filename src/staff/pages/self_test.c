/* Lets the tour play a few scenes, always the same ones in the same way, while the host times the frames. */
#include "exhibit/actions.h"
#include "staff/pages/pages.h"

enum { SCENE_TICKS = 8 * TICKS_PER_SECOND };

_Static_assert((int)SCENE_TICKS < (int)TOUR_SCENE_TICKS, "the tour must not move on by itself");

/* The lightest, and then the heaviest of each kind of work. */
static const char *const names[SELF_TEST_SCENES] = {"first-orbit", "solar-system", "rings", "cluster", "rover"};

static void begin_scene(Staff *staff, int step)
{
    Exhibit *exhibit = staff->exhibit;
    int scene = library_find(exhibit->library, names[step]);
    staff->self_test_step = step;
    exhibit->tour = (Tour){.running = true};
    exhibit->paused = false;
    exhibit->speed = USUAL_SPEED;
    exhibit_start_scene(exhibit, scene < 0 ? exhibit->first_scene : scene);
}

static bool enter(Staff *staff)
{
    begin_scene(staff, 0);
    return true;
}

static void leave(Staff *staff)
{
    exhibit_start_scene(staff->exhibit, staff->exhibit->first_scene);
    exhibit_wake(staff->exhibit);
}

static void tick(Staff *staff)
{
    int step = staff->page_ticks / SCENE_TICKS;
    if (step >= SELF_TEST_SCENES)
        staff_ask(staff, REQUEST_SELF_TEST, "");
    else if (step != staff->self_test_step)
        begin_scene(staff, step);
}

static void compose(Staff *staff)
{
    Sheet *sheet = &staff->sheet;
    const char *step = sheet_number(sheet, staff->self_test_step + 1), *steps = sheet_number(sheet, SELF_TEST_SCENES);
    if (staff->request.kind == REQUEST_NONE)
        sheet_add(sheet, (Widget){.kind = WIDGET_REMARK,
                                  .box = staff->layout.remark,
                                  .text = sheet_fill(sheet, words(staff, "staff_testing"), step, steps)});
}

/* On lifting, or the same touch would go on to press a tile of the menu. */
static void sense(Staff *staff, const InputEvent *event)
{
    if (event->kind == INPUT_UP)
        staff_show(staff, PAGE_MENU);
}

static bool type(Staff *staff, uint32_t character)
{
    if (character == TYPED_ESCAPE)
        staff_show(staff, PAGE_MENU);
    return true;
}

const PageType page_self_test = {.name = "self-test",
                                 .compose = compose,
                                 .enter = enter,
                                 .leave = leave,
                                 .tick = tick,
                                 .type = type,
                                 .sense = sense,
                                 .after_result = PAGE_MENU};
