/* Seeded random use of all of staff mode, with its drawing and its work on the disk. ORRERY_MONKEY_STEPS lengthens it.
 */
#include "unit/testing.h"

#include <stdlib.h>
#include <string.h>

#include "app/player.h"
#include "app/stock.h"
#include "base/random.h"
#include "platform/worker.h"
#include "staff/staff.h"
#include "store/storage.h"

enum { STEPS_FOR_EVERY_PAGE = 30000 };

typedef struct {
    Player *player;
    Random random;
    Panel panel;
    int64_t tick;
    bool seen[PAGE_COUNT];
} Monkey;

static void wait_ticks(Monkey *monkey, int ticks)
{
    for (int64_t end = monkey->tick + ticks; monkey->tick < end; monkey->tick++)
        player_tick(monkey->player);
}

static void send(Monkey *monkey, InputKind kind, uint32_t id, Point at)
{
    player_input(monkey->player,
                 &(InputEvent){monkey->tick * 1000000 / TICKS_PER_SECOND, kind, id, at.x, at.y, 0, false});
}

static int any(Monkey *monkey, int count)
{
    return random_between(&monkey->random, 0, count - 1);
}

static Point any_place(Monkey *monkey)
{
    int x = any(monkey, INPUT_RANGE);
    return (Point){x, any(monkey, INPUT_RANGE)};
}

/* It seldom takes a way out, or it would hardly ever get deep. */
static Point any_button(Monkey *monkey)
{
    char text[8192] = "", *rest = NULL;
    FILE *stream = fmemopen(text, sizeof text - 1, "w");
    player_write_buttons(monkey->player, stream);
    fclose(stream);
    Point chosen = any_place(monkey);
    int count = 0;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        bool leads_out = strstr(line, "staff_close") || strstr(line, "staff_menu") || strstr(line, "staff_cleaning");
        if ((leads_out && any(monkey, 2)) || any(monkey, ++count))
            continue;
        char *end;
        chosen.x = (int)strtol(strrchr(line, '=') + 1, &end, 10) * INPUT_RANGE / monkey->panel.width;
        chosen.y = (int)strtol(end, NULL, 10) * INPUT_RANGE / monkey->panel.height;
    }
    return chosen;
}

static void stroke(Monkey *monkey, Point from, Point to)
{
    send(monkey, INPUT_DOWN, 0, from);
    for (int step = 1; step <= 5; step++) {
        wait_ticks(monkey, 1);
        send(monkey, INPUT_MOVE, 0, (Point){from.x + (to.x - from.x) * step / 5, from.y + (to.y - from.y) * step / 5});
    }
    send(monkey, INPUT_UP, 0, to);
}

static void resize(Monkey *monkey)
{
    Error error;
    monkey->panel.width = LEAST_PANEL_SIDE + any(monkey, 500);
    monkey->panel.height = LEAST_PANEL_SIDE + any(monkey, 500);
    assert_true(player_set_panel(monkey->player, monkey->panel, &error));
}

static void act(Monkey *monkey)
{
    static const char typed[] = "\001\003\026\026\032\031\023\006\017\177\033\033\n\n\n\t\b r+-0199e.k;";
    int choice = any(monkey, 100);
    Point at = choice < 55 ? any_button(monkey) : any_place(monkey);
    Point central = {INPUT_RANGE * 3 / 8 + at.x / 4, INPUT_RANGE * 3 / 8 + at.y / 4};
    if (choice < 55) {
        stroke(monkey, at, at);
    } else if (choice < 62) {
        stroke(monkey, central, central);
        stroke(monkey, central, central);
    } else if (choice < 69) {
        stroke(monkey, central, any_place(monkey));
    } else if (choice < 76) {
        InputKind kind = (InputKind)any(monkey, INPUT_HOVER + 1);
        send(monkey, kind, (uint32_t)any(monkey, 4), at);
    } else if (choice < 96) {
        send(monkey, INPUT_TYPED, (uint32_t)typed[any(monkey, sizeof typed - 1)], at);
    } else if (choice < 99) {
        send(monkey, INPUT_TYPED, (uint32_t)any(monkey, 0x120000), at);
    } else if (!any(monkey, 3)) {
        resize(monkey);
    }
}

static void type_all(Monkey *monkey, const char *text)
{
    for (; *text; text++)
        send(monkey, INPUT_TYPED, (uint32_t)*text, (Point){0, 0});
}

static void step(Monkey *monkey)
{
    const char *page = player_staff_page(monkey->player);
    for (Page index = 0; index < PAGE_COUNT; index++)
        monkey->seen[index] |= !strcmp(page, staff_page_name(index));
    if (!strcmp(page, "closed") && any(monkey, 2)) {
        send(monkey, INPUT_DOWN, 9, (Point){0, 0});
        wait_ticks(monkey, CORNER_TICKS);
        send(monkey, INPUT_UP, 9, (Point){0, 0});
    } else if ((!strcmp(page, "closed") || !strcmp(page, "pin") || !strcmp(page, "cleaning")) && !any(monkey, 3)) {
        send(monkey, INPUT_KEY_DOWN, INPUT_KEY_STAFF, (Point){0, 0});
        send(monkey, INPUT_KEY_UP, INPUT_KEY_STAFF, (Point){0, 0});
    } else if (!strcmp(page, "menu") && !any(monkey, 3)) {
        type_all(monkey, "\t\t\n");
    } else if (!strcmp(page, "menu") && !any(monkey, 3)) {
        /* Keys reach every tile, however a random calibration has bent the touches. */
        for (int tabs = any(monkey, 8); tabs >= 0; tabs--)
            type_all(monkey, "\t");
        type_all(monkey, "\n");
    } else {
        act(monkey);
    }
    if (!any(monkey, 4))
        player_draw(monkey->player);
    wait_ticks(monkey, any(monkey, 3));
}

static void put_file(const char *folder, const char *name, const char *text)
{
    char path[PATH_SIZE];
    Error error;
    assert_true(path_join(path, folder, name) && storage_save(path, text, strlen(text), &error));
}

static void let_loose(Monkey *monkey, Host host, int steps)
{
    char top[] = "/tmp/orrery-monkey-XXXXXX", data[PATH_SIZE], stick[PATH_SIZE], card[PATH_SIZE];
    Error error;
    assert_true(mkdtemp(top) && path_join(data, top, "data") && path_join(stick, top, "stick") &&
                path_join(card, top, "card"));
    assert_true(storage_make_folder(stick, &error) && storage_make_folder(card, &error));
    put_file(card, "orrery.ini", "pin = 2468\nscene = solar-system\n");
    put_file(stick, "extra.ini", "[body Sun]\n[body Earth]\norbits = Sun\n");
    Places places = {.folders = {.paths = (const char *[]){card}, .count = 1}, .data = data, .stick = stick};
    Content *content = content_open(&places, CONTENT_FOR_TOOL, stderr);
    assert_non_null(content);
    monkey->player = player_create(content, &(PlayerOptions){.places = places, .host = host}, &error);
    resize(monkey);
    for (int count = 0; count < steps; count++)
        step(monkey);
    assert_true(player_close(monkey->player, &error));
    /* All that was saved must load. */
    assert_non_null(content = content_open(&places, CONTENT_FOR_TOOL, stderr));
    assert_int_equal(content->library.skipped.total, 0);
    content_close(content);
    assert_true(storage_remove(top, &error));
}

static int steps_wanted(void)
{
    const char *wanted = getenv("ORRERY_MONKEY_STEPS");
    return wanted ? (int)strtol(wanted, NULL, 10) : 2000;
}

TEST(random_use_saves_only_what_loads)
{
    Monkey monkey = {.random = {(uint64_t)steps_wanted()}};
    let_loose(&monkey, (Host){.messages = stderr}, steps_wanted());
    assert_true(monkey.seen[PAGE_EDITOR]);
    for (Page page = 0; steps_wanted() >= STEPS_FOR_EVERY_PAGE && page < PAGE_COUNT; page++)
        if (!monkey.seen[page])
            fail_msg("it never reached the page %s", staff_page_name(page));
}

static int jobs_started;

static void *start_counted_job(void (*job)(void *context), void *context)
{
    jobs_started++;
    return worker_start(job, context);
}

TEST(the_same_holds_while_a_worker_does_the_saving)
{
    let_loose(&(Monkey){.random = {7}},
              (Host){.messages = stderr, .start_job = start_counted_job, .end_job = worker_end}, steps_wanted() / 3);
    assert_true(jobs_started > 0);
}

int main(void)
{
    setenv("ORRERY_SHARE", SHIPPED_CONTENT, 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_use_saves_only_what_loads),
        cmocka_unit_test(the_same_holds_while_a_worker_does_the_saving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
