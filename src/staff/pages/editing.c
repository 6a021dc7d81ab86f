/* The editor's own page: its buttons around the sky. */
#include "staff/editor/tools.h"
#include "staff/pages/pages.h"

enum { LEFT_BUTTONS = 3, RIGHT_BUTTONS = 4, COMMANDS = 6 };

typedef enum { EDIT_COPY, EDIT_PASTE, EDIT_DELETE, EDIT_VALUES, EDIT_GO, EDIT_RESET } EditCommand;

EditorLayout editor_layout(const Staff *staff)
{
    return page_editor(&staff->layout, LEFT_BUTTONS, RIGHT_BUTTONS, editor_tool_count, COMMANDS);
}

static void command(Staff *staff, int index)
{
    Editor *editor = staff->editor;
    static void (*const plain[])(Editor * editor) = {[EDIT_COPY] = editor_copy,
                                                     [EDIT_PASTE] = editor_paste,
                                                     [EDIT_DELETE] = editor_delete,
                                                     [EDIT_VALUES] = editor_reset,
                                                     [EDIT_RESET] = editor_reset};
    editor->gesture.down = false;
    if (index == EDIT_GO)
        editor_set_running(editor, !editor->running);
    else
        plain[index](editor);
    if (index == EDIT_VALUES)
        form_open(staff, editor_selected_part(editor));
}

static void step(Staff *staff, int index)
{
    staff->editor->gesture.down = false;
    editor_step_through_versions(staff->editor, index);
}

static void zoom(Staff *staff, int index)
{
    editor_look_at(staff->editor, staff->editor->centre, staff->editor->zoom + index);
}

static void take_tool(Staff *staff, int index)
{
    if (index == TOOL_ADD) {
        staff_show(staff, PAGE_SPRITES);
        return;
    }
    staff->editor->tool = index;
    staff->editor->gesture.down = false;
    staff_remark(staff, sheet_fill(&staff->sheet, "{0}_note", editor_tools[index].key, ""), "");
}

static void add_row(Staff *staff, Grid grid, const Choice *choices, int count)
{
    for (int index = 0; index < count; index++)
        add_choice(staff, WIDGET_ROUND, grid_cell(grid, index), choices[index]);
}

static void add_title(Staff *staff, Rect box)
{
    const Scene *draft = editor_draft(staff->editor);
    const char *title = draft->title ? text_in(draft->title, staff->exhibit->language) : draft->name;
    const char *file = draft->name[0] ? sheet_fill(&staff->sheet, "{0}.ini", draft->name, "") : "";
    bool saved = editor_is_saved(staff->editor);
    sheet_add(&staff->sheet, (Widget){.kind = WIDGET_TITLE,
                                      .box = box,
                                      .text = title[0] ? title : words(staff, "staff_untitled"),
                                      .detail = saved ? file
                                                      : sheet_fill(&staff->sheet, file[0] ? "{0} · {1}" : "{1}", file,
                                                                   words(staff, "staff_unsaved"))});
}

/* The tick sees which pedal is pressed, so lifting has nothing left to do. */
static void hold_pedal(Staff *staff, int index)
{
    (void)staff, (void)index;
}

static void choose(Staff *staff, int index)
{
    const Play *play = staff->editor->game.lead;
    play->type->choose(play, index);
}

/* While the draft runs, the play's own controls take the place of the tools. */
static void add_play_controls(Staff *staff, Grid grid)
{
    const Game *game = &staff->editor->game;
    int pedals = game->lead->type->has_pedals ? PEDAL_COUNT : 0;
    add_panel(staff, rect_inset(grid.box, -staff->layout.gap / 2));
    grid.rows = 1;
    grid.columns = pedals + game_choices(game);
    for (int cell = 0; cell < grid.columns; cell++) {
        bool pedal = cell < pedals;
        int index = pedal ? cell : cell - pedals;
        const char *number = sheet_number(&staff->sheet, index + 1);
        sheet_add(&staff->sheet,
                  (Widget){.kind = pedal ? WIDGET_PEDAL : WIDGET_CHOICE,
                           .box = grid_cell(grid, cell),
                           .key = sheet_fill(&staff->sheet, pedal ? "pedal_{0}" : "choice_{0}", number, ""),
                           .act = pedal ? hold_pedal : choose,
                           .index = index});
    }
}

static void add_tools(Staff *staff, Grid grid)
{
    int count = editor_tools_wanted(staff->editor);
    grid = grid_part(grid, count);
    add_panel(staff, rect_inset(grid.box, -staff->layout.gap / 2));
    for (int index = 0; index < count; index++)
        add_choice(staff, WIDGET_ROUND, grid_cell(grid, index),
                   (Choice){editor_tools[index].key, take_tool, index, lit_if(staff->editor->tool == index), 0});
}

static void compose(Staff *staff)
{
    Editor *editor = staff->editor;
    EditorLayout layout = editor_layout(staff);
    editor_frame(editor, layout.sky, staff->layout.unit * FINE / 3);
    editor->trial.fingers.ruler = staff->exhibit->fingers.ruler;
    bool some = editor_selection(editor)->count > 0;
    const Choice left[LEFT_BUTTONS] = {
        {"staff_menu", act_show, PAGE_MENU, TONE_PLAIN, TYPED_ESCAPE},
        {"staff_file", act_ask, REQUEST_LIST_STATES, TONE_PLAIN, TYPED_CONTROL('f')},
        {"staff_save", act_save, 0, lit_if(!editor_is_saved(editor)), TYPED_CONTROL('s')}};
    const Choice right[RIGHT_BUTTONS] = {
        {"staff_undo", step, -1, only_if(editor->current > 0), TYPED_CONTROL('z')},
        {"staff_redo", step, 1, only_if(editor->current < editor->count - 1), TYPED_CONTROL('y')},
        {"staff_zoom_out", zoom, -1, TONE_PLAIN, '-'},
        {"staff_zoom_in", zoom, 1, TONE_PLAIN, '+'}};
    const Choice commands[COMMANDS] = {
        {"staff_values", command, EDIT_VALUES, only_if(editor_selection(editor)->count == 1), '\n'},
        {"staff_copy", command, EDIT_COPY, only_if(some), TYPED_CONTROL('c')},
        {"staff_paste", command, EDIT_PASTE, only_if(draft_part_count(&editor->clipboard) > 0), TYPED_CONTROL('v')},
        {"staff_delete", command, EDIT_DELETE, only_if(some), TYPED_DELETE},
        {"staff_reset", command, EDIT_RESET, only_if(!editor_is_at_start(editor)), 'r'},
        {editor->running ? "staff_stop" : "go", command, EDIT_GO, TONE_LIT, ' '}};
    add_title(staff, layout.title);
    add_row(staff, layout.left, left, LEFT_BUTTONS);
    add_row(staff, layout.right, right, RIGHT_BUTTONS);
    bool has_controls = editor->game.lead->type->has_pedals || game_choices(&editor->game) > 0;
    (editor->running && has_controls ? add_play_controls : add_tools)(staff, layout.tools);
    add_panel(staff, rect_inset(layout.commands.box, -staff->layout.gap / 2));
    add_row(staff, layout.commands, commands, COMMANDS);
}

static void touch_sky(Staff *staff, const Touch *touch)
{
    Editor *editor = staff->editor;
    if ((editor->gesture.down || editor->running) && touch->kind == INPUT_UP)
        staff->idle_ticks = 0;
    if (editor->running) {
        fingers_touch_sky(&editor->trial.fingers, touch);
        return;
    }
    editor_touch(editor, touch->kind, touch->at);
    DraftPart part = editor->double_tapped;
    editor->double_tapped = NO_PART;
    form_open(staff, part);
}

static bool create_editor(Staff *staff, const Scene *scene)
{
    staff->editor = editor_create(scene, exhibit_engine(staff->exhibit));
    return staff->editor != NULL;
}

bool staff_recover_draft(Staff *staff, const Scene *scene)
{
    if (!create_editor(staff, scene))
        return false;
    staff->editor->saved_revision = 0;
    return true;
}

void staff_edit(Staff *staff, const Scene *scene)
{
    bool losing = staff->editor && !editor_is_saved(staff->editor);
    if ((staff->editor ? editor_open(staff->editor, scene) : create_editor(staff, scene)) && losing)
        staff->editor->remark = "staff_undo_brings_back";
    staff_show(staff, PAGE_EDITOR);
}

/* The first draft is the scene that visitors were playing. */
static bool enter(Staff *staff)
{
    return staff->editor || create_editor(staff, staff->exhibit->stage.scene);
}

/* So that a state is saved as it was last seen. */
static void leave(Staff *staff)
{
    editor_set_running(staff->editor, false);
}

static void tick(Staff *staff)
{
    for (Pedal pedal = 0; pedal < PEDAL_COUNT; pedal++)
        staff->editor->game.hands.pedals[pedal] =
            staff->pressed.act == hold_pedal && staff->pressed.index == (int)pedal;
    editor_tick(staff->editor, exhibit_is_calm(staff->exhibit));
}

static bool type(Staff *staff, uint32_t character)
{
    if (character == TYPED_CONTROL('a'))
        editor_select_all(staff->editor);
    return character == TYPED_CONTROL('a');
}

static Rect remark_box(const Staff *staff)
{
    return editor_layout(staff).remark;
}

const PageType page_editing = {.name = "editor",
                               .compose = compose,
                               .enter = enter,
                               .leave = leave,
                               .tick = tick,
                               .type = type,
                               .touch = touch_sky,
                               .remark_box = remark_box};
