/* The pages on which something is chosen for the draft: a field's value, its overlays, or one of its goals. */
#include "staff/editor/options.h"
#include "staff/editor/goals.h"
#include "staff/editor/markers.h"
#include "staff/pages/pages.h"

/* A tile for each that is allowed, and `last` after them if it has an action. */
static void add_options(Staff *staff, Field field, const char *title, Page back, Action *act, Choice last)
{
    int options = field_option_count(staff->editor, field), count = last.act ? 1 : 0, at = 0;
    for (int number = 0; number < options; number++)
        count += field_option(staff->editor, field, number).allowed;
    Grid grid = page_names(&staff->layout);
    int first = add_leafed_header(staff, title, back, grid, count), end = first + grid.columns * grid.rows;
    for (int number = 0; number < options && at < end; number++) {
        Option option = field_option(staff->editor, field, number);
        if (option.allowed && at >= first)
            sheet_add(&staff->sheet, (Widget){.kind = WIDGET_TILE,
                                              .box = grid_cell(grid, at - first),
                                              .key = option.word,
                                              .text = option_words(staff, option),
                                              .tone = lit_if(option.chosen),
                                              .act = act,
                                              .index = number});
        at += option.allowed;
    }
    if (last.act && at < end)
        add_choice(staff, WIDGET_TILE, grid_cell(grid, at - first), last);
}

static void choose_value(Staff *staff, int index)
{
    field_choose(staff->editor, form_field(&staff->form, staff->form.field), index);
    staff_show(staff, PAGE_FORM);
}

static void compose_options(Staff *staff)
{
    add_options(staff, form_field(&staff->form, staff->form.field), form_label(staff, staff->form.field), PAGE_FORM,
                choose_value, (Choice){0});
}

static bool enter_options(Staff *staff)
{
    return staff->form.count > 0 && field_kind(form_field(&staff->form, staff->form.field)) >= FIELD_SWITCH;
}

const PageType page_options = {.name = "options", .compose = compose_options, .enter = enter_options};

static Field overlays_field(void)
{
    return (Field){part_of(&section_scene, 0), "overlays"};
}

static void switch_overlay(Staff *staff, int index)
{
    field_choose(staff->editor, overlays_field(), index);
}

static void add_marker(Staff *staff, int index)
{
    (void)index;
    form_open(staff, editor_add_marker(staff->editor));
}

static void compose_overlays(Staff *staff)
{
    bool has_room = editor_draft(staff->editor)->marker_count < SCENE_MOST_MARKERS;
    add_options(staff, overlays_field(), words(staff, "staff_overlays"), PAGE_EDITOR, switch_overlay,
                (Choice){"staff_add_marker", add_marker, 0, only_if(has_room), 0});
}

const PageType page_overlays = {.name = "overlays", .compose = compose_overlays};

static void open_goal(Staff *staff, int index)
{
    form_open(staff, index < 0 ? editor_add_goal(staff->editor) : part_of(&section_goal, index));
}

static void compose_goals(Staff *staff)
{
    const Scene *draft = editor_draft(staff->editor);
    int rungs = scene_rungs(draft);
    Grid grid = page_tiles(&staff->layout, SCENE_MOST_GOALS);
    add_header(staff, words(staff, "staff_goals"), PAGE_EDITOR, 0);
    for (int rung = 0; rung < rungs; rung++) {
        const char *number = sheet_number(&staff->sheet, rung + 1);
        const char *kind = chosen_words(staff, (Field){part_of(&section_goal, rung), "kind"});
        sheet_add(&staff->sheet, (Widget){.kind = WIDGET_TILE,
                                          .box = grid_cell(grid, rung),
                                          .key = sheet_fill(&staff->sheet, "goal_{0}", number, ""),
                                          .text = sheet_fill(&staff->sheet, "{0} · {1}", number, kind),
                                          .detail = text_in(draft->goals[rung].text, staff->exhibit->language),
                                          .act = open_goal,
                                          .index = rung});
    }
    if (rungs < SCENE_MOST_GOALS)
        add_choice(staff, WIDGET_TILE, grid_cell(grid, rungs),
                   (Choice){"staff_add_goal", open_goal, -1, TONE_PLAIN, '+'});
}

const PageType page_goals = {.name = "goals", .compose = compose_goals};
