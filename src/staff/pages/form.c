/* A part's exact values, on a few leaves. */
#include <string.h>

#include "staff/editor/goals.h"
#include "staff/editor/motion.h"
#include "staff/editor/options.h"
#include "staff/pages/pages.h"

static bool is_number(const Form *form, int field)
{
    return field_kind(form_field(form, field)) == FIELD_NUMBER;
}

static void read_value(Staff *staff, Field field, char value[FIELD_SIZE])
{
    FieldKind kind = field_kind(field);
    if (kind == FIELD_HEADING || kind == FIELD_NUMBER)
        field_read(staff->editor, field, (Tongue){0}, value);
    else
        snprintf(value, FIELD_SIZE, "%s",
                 kind == FIELD_TEXT
                     ? text_in(*(const Text **)field_value(staff->editor, field), staff->exhibit->language)
                     : chosen_words(staff, field));
}

/* Takes up the leaf's first number from that field on, if it has any, with all values as they are now. */
static void focus_on(Staff *staff, int field)
{
    Form *form = &staff->form;
    form->count = fields_on_leaf(staff->editor, form->part, form->leaf, form->names);
    for (int index = 0; index < form->count; index++)
        read_value(staff, form_field(form, index), form->values[index]);
    for (int step = 0; step < form->count && !is_number(form, field % form->count); step++)
        field++;
    form->field = field % form->count;
    Entry *entry = &staff->entry;
    entry_begin(entry, form->values[form->field]);
    char *space = is_number(form, form->field) ? strchr(entry->text, ' ') : NULL;
    if (space) {
        *space = '\0';
        snprintf(entry->unit, sizeof entry->unit, "%s", space + 1);
    }
}

void form_open(Staff *staff, DraftPart part)
{
    if (part.index == SCENE_NOBODY || !part_kind_of(part))
        return;
    const DraftPartKind *kind = part_kind_of(part);
    staff->form.part = kind->values ? kind->values(editor_draft(staff->editor), part.index) : part;
    staff->form.back = staff->page == PAGE_GOALS ? PAGE_GOALS : PAGE_EDITOR;
    staff->form.field = staff->form.leaf = 0;
    staff_show(staff, PAGE_FORM);
}

static bool enter(Staff *staff)
{
    focus_on(staff, staff->form.field);
    return true;
}

static void choose_field(Staff *staff, int index)
{
    if (!form_commit(staff))
        return;
    Field field = form_field(&staff->form, index);
    FieldKind kind = field_kind(field);
    if (kind == FIELD_SWITCH)
        field_choose(staff->editor, field, field_option(staff->editor, field, 0).chosen);
    focus_on(staff, index);
    if (kind == FIELD_NUMBER || kind == FIELD_SWITCH)
        return;
    staff->form.field = index;
    if (kind == FIELD_HEADING || kind == FIELD_TEXT)
        keyboard_open(staff, staff->exhibit->language);
    else
        staff_show(staff, PAGE_OPTIONS);
}

static void press_key(Staff *staff, int index)
{
    if (index != '\n')
        entry_type(&staff->entry, (uint32_t)index);
    else if (form_commit(staff))
        focus_on(staff, staff->form.field + 1);
}

/* A value that was refused once is given up at the second try, so that no one is trapped here. */
static void finish(Staff *staff, int index)
{
    if (staff->entry.fault[0] || form_commit(staff))
        staff_show(staff, (Page)index);
}

/* The next that has a field, that way; or -1. */
static int leaf_beside(const Staff *staff, int way)
{
    const char *names[MOST_FIELDS];
    for (int leaf = staff->form.leaf + way; leaf >= 0 && leaf < MOST_LEAVES; leaf += way)
        if (fields_on_leaf(staff->editor, staff->form.part, leaf, names) > 0)
            return leaf;
    return -1;
}

static void turn_leaf(Staff *staff, int index)
{
    if (!form_commit(staff) || leaf_beside(staff, index) < 0)
        return;
    staff->form.leaf = leaf_beside(staff, index);
    focus_on(staff, 0);
}

static void make_circular(Staff *staff, int index)
{
    if (!form_commit(staff))
        return;
    editor_make_circular(staff->editor, index);
    focus_on(staff, staff->form.field);
}

static void remove_goal(Staff *staff, int index)
{
    editor_remove_goal(staff->editor, index);
    staff_show(staff, PAGE_GOALS);
}

/* What one more button in the header does to a part of that kind. */
static const struct {
    const SectionType *type;
    Choice choice;
} commands[] = {{&section_body, {"circular", make_circular, 0, TONE_PLAIN, TYPED_CONTROL('o')}},
                {&section_goal, {"staff_delete", remove_goal, 0, TONE_PLAIN, TYPED_DELETE}}};

static bool type(Staff *staff, uint32_t character)
{
    if (character == TYPED_CONTROL('n') || character == TYPED_CONTROL('p')) {
        turn_leaf(staff, character == TYPED_CONTROL('n') ? 1 : -1);
        return true;
    }
    if (!is_number(&staff->form, staff->form.field))
        return false;
    /* Whoever types a unit means that one. */
    uint32_t letter = character | 0x20;
    if (letter >= 'a' && letter <= 'z' && letter != 'e' && letter != 'x')
        staff->entry.unit[0] = '\0';
    if (character == '\n' || character == '\t')
        press_key(staff, '\n');
    return character == '\n' || character == '\t' || entry_type(&staff->entry, character);
}

/* Long whole numbers get their digits in threes. */
static const char *grouped(Staff *staff, int field)
{
    const char *value = staff->form.values[field];
    int sign = value[0] == '-', digits = (int)strspn(value + sign, "0123456789"), length = 0;
    if (!is_number(&staff->form, field) || digits < 5)
        return value;
    char text[2 * QUANTITY_TEXT_SIZE];
    for (int index = 0; index < sign + digits; index++) {
        if (index > sign && (sign + digits - index) % 3 == 0)
            text[length++] = ' ';
        text[length++] = value[index];
    }
    text[length] = '\0';
    return sheet_fill(&staff->sheet, "{0}{1}", text, value + sign + digits);
}

static const char *title_of(Staff *staff)
{
    DraftPart part = staff->form.part;
    const SectionType *type = section_types[part.kind];
    if (section_is_named(type))
        return part_item(editor_draft(staff->editor), part);
    return type->most
               ? sheet_fill(&staff->sheet, words(staff, "staff_goal"), sheet_number(&staff->sheet, part.index + 1), "")
               : words(staff, "staff_settings");
}

static void add_form_header(Staff *staff)
{
    const Form *form = &staff->form;
    bool has_previous = leaf_beside(staff, -1) >= 0, has_next = leaf_beside(staff, 1) >= 0;
    int buttons = has_previous || has_next ? 3 : 1;
    sheet_add(&staff->sheet,
              (Widget){.kind = WIDGET_TITLE, .box = page_title(&staff->layout, buttons + 1), .text = title_of(staff)});
    add_choice(staff, WIDGET_ROUND, page_header_button(&staff->layout, 0),
               (Choice){"staff_close", finish, (int)form->back, TONE_PLAIN, TYPED_ESCAPE});
    if (has_previous || has_next)
        add_leaf_buttons(staff, turn_leaf, has_previous, has_next);
    for (int index = 0; index < COUNT_OF(commands); index++) {
        Choice choice = commands[index].choice;
        choice.index = form->part.index;
        if (commands[index].type == section_types[form->part.kind])
            add_choice(staff, WIDGET_ROUND, page_header_button(&staff->layout, buttons), choice);
    }
}

static void compose(Staff *staff)
{
    const Form *form = &staff->form;
    bool typing = is_number(form, form->field), faulty = staff->entry.fault[0];
    FormLayout layout = page_form(&staff->layout, form->count, typing);
    add_form_header(staff);
    add_panel(staff, layout.panel);
    for (int field = 0; field < form->count; field++) {
        bool active = typing && field == form->field;
        sheet_add(&staff->sheet, (Widget){.kind = WIDGET_FIELD,
                                          .box = grid_cell(layout.fields, field),
                                          .key = form->names[field],
                                          .text = form_label(staff, field),
                                          .detail = active ? entry_text(staff) : grouped(staff, field),
                                          .tone = active && faulty ? TONE_FAULT : lit_if(active),
                                          .act = choose_field,
                                          .index = field});
    }
    if (!typing)
        return;
    add_text(staff, layout.message, faulty ? staff->entry.fault : words(staff, "staff_type_value"),
             faulty ? TONE_FAULT : TONE_OFF);
    add_keypad(staff, layout.keys, part_key(form->part, form->names[form->field])->dimension, press_key);
}

const PageType page_values = {.name = "values", .compose = compose, .enter = enter, .type = type};
