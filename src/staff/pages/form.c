/* A part's exact values, and the keypad for typing them. */
#include <string.h>

#include "staff/pages/pages.h"

static const char *const units[DIMENSION_COUNT][KEYPAD_COLUMNS] = {
    [DIMENSION_LENGTH] = {"m", "km", "AU"},
    [DIMENSION_MASS] = {"kg", "earth", "jupiter", "sun"},
    [DIMENSION_TIME] = {"s", "h", "d", "yr"},
    [DIMENSION_SPEED] = {"m/s", "km/s"},
    [DIMENSION_ACCELERATION] = {"m/s2"},
    [DIMENSION_FORCE] = {"N", "kN"},
    [DIMENSION_DAMPING] = {"N*s"},
    [DIMENSION_TORQUE] = {"N*m"},
    [DIMENSION_TORQUE_DAMPING] = {"N*m*s"},
    [DIMENSION_MASS_PER_LENGTH] = {"kg/m"},
    [DIMENSION_DRAG] = {"kg/s"},
    [DIMENSION_INERTIA] = {"kg*m2"},
};

static const char *field_name(const Form *form, int field)
{
    return field < MOST_FIELDS ? part_kind_of(form->part)->fields[field] : NULL;
}

static const Key *quantity_of(const Form *form, int field)
{
    return field_quantity(form->part, field_name(form, field));
}

static int field_count(const Form *form)
{
    int count = 0;
    while (field_name(form, count))
        count++;
    return count;
}

const char *form_label(Staff *staff, int field)
{
    return words(staff, sheet_fill(&staff->sheet, "staff_field_{0}", field_name(&staff->form, field), ""));
}

/* Takes up the first quantity from that field on, with all values as they are now. */
static void focus_on(Staff *staff, int field)
{
    Form *form = &staff->form;
    int count = field_count(form);
    for (int index = 0; index < count; index++)
        field_read(staff->editor, form->part, field_name(form, index), staff->exhibit->language, form->values[index]);
    for (int step = 0; step < count && !quantity_of(form, field % count); step++)
        field++;
    form->field = field % max_int(count, 1);
    Entry *entry = &staff->entry;
    entry_begin(entry, form->values[form->field]);
    char *space = quantity_of(form, form->field) ? strchr(entry->text, ' ') : NULL;
    if (space) {
        *space = '\0';
        snprintf(entry->unit, sizeof entry->unit, "%s", space + 1);
    }
}

void form_open(Staff *staff, DraftPart part)
{
    if (part.index == SCENE_NOBODY || !part_kind_of(part) || !part_kind_of(part)->fields[0])
        return;
    const DraftPartKind *kind = part_kind_of(part);
    staff->form.part = kind->values ? kind->values(editor_draft(staff->editor), part.index) : part;
    staff->form.field = 0;
    staff_show(staff, PAGE_FORM);
}

static bool enter(Staff *staff)
{
    focus_on(staff, staff->form.field);
    return true;
}

bool form_commit(Staff *staff)
{
    const Form *form = &staff->form;
    Entry *entry = &staff->entry;
    char text[FIELD_SIZE + QUANTITY_TEXT_SIZE];
    snprintf(text, sizeof text, "%s %s", entry->text, entry->unit);
    Error error;
    if (entry->changed && !field_write(staff->editor, form->part, field_name(form, form->field),
                                       staff->exhibit->language, text, &error)) {
        snprintf(entry->fault, sizeof entry->fault, "%s", error.cause);
        return false;
    }
    entry->changed = false;
    return true;
}

static void choose_field(Staff *staff, int index)
{
    if (!form_commit(staff))
        return;
    focus_on(staff, index);
    if (quantity_of(&staff->form, index))
        return;
    staff->form.field = index;
    entry_begin(&staff->entry, staff->form.values[index]);
    staff->keyboard = (Keyboard){.purpose = REQUEST_NONE};
    staff_show(staff, PAGE_KEYBOARD);
}

static void press_key(Staff *staff, int index)
{
    if (index != '\n')
        entry_type(&staff->entry, (uint32_t)index);
    else if (form_commit(staff))
        focus_on(staff, staff->form.field + 1);
}

static void choose_unit(Staff *staff, int index)
{
    Entry *entry = &staff->entry;
    snprintf(entry->unit, sizeof entry->unit, "%s",
             units[quantity_of(&staff->form, staff->form.field)->dimension][index]);
    entry->changed = true;
    entry->fault[0] = '\0';
}

/* A value that was refused once is given up at the second try, so that no one is trapped here. */
static void finish(Staff *staff, int index)
{
    (void)index;
    if (staff->entry.fault[0] || form_commit(staff))
        staff_show(staff, PAGE_EDITOR);
}

static void make_circular(Staff *staff, int index)
{
    if (!form_commit(staff))
        return;
    editor_make_circular(staff->editor, index);
    focus_on(staff, staff->form.field);
}

static bool type(Staff *staff, uint32_t character)
{
    /* Whoever types a unit means that one. */
    uint32_t letter = character | 0x20;
    if (letter >= 'a' && letter <= 'z' && letter != 'e' && letter != 'x')
        staff->entry.unit[0] = '\0';
    if (character == '\n' || character == '\t')
        press_key(staff, '\n');
    return character == '\n' || character == '\t' || entry_type(&staff->entry, character);
}

static void add_keypad(Staff *staff, Grid grid)
{
    static const char *const keys[] = {"7", "8", "9", "\b", "4", "5", "6", "e", "1", "2", "3", "-", "0", ".", "\n"};
    const Key *quantity = quantity_of(&staff->form, staff->form.field);
    for (int index = 0; quantity && index < KEYPAD_COLUMNS && units[quantity->dimension][index]; index++) {
        const char *unit = units[quantity->dimension][index];
        add_choice(staff, WIDGET_KEY, grid_cell(grid, index),
                   (Choice){unit, choose_unit, index, lit_if(!strcmp(unit, staff->entry.unit)), 0});
        staff->sheet.widgets[staff->sheet.count - 1].text = unit;
    }
    for (int index = 0; index < COUNT_OF(keys); index++) {
        int sign = (unsigned char)keys[index][0];
        const char *key = sign == '\n' ? "staff_ok" : sign == '\b' ? "staff_erase" : keys[index];
        sheet_add(&staff->sheet, (Widget){.kind = WIDGET_KEY,
                                          .box = grid_span(grid, KEYPAD_COLUMNS + index, sign == '\n' ? 2 : 1),
                                          .key = key,
                                          .text = sign == 'e'   ? "×10ⁿ"
                                                  : sign == '-' ? "−"
                                                                : key,
                                          .tone = lit_if(sign == '\n'),
                                          .act = press_key,
                                          .index = sign});
    }
}

/* Long whole numbers get their digits in threes. */
static const char *grouped(Staff *staff, int field)
{
    const char *value = staff->form.values[field];
    int sign = value[0] == '-', digits = (int)strspn(value + sign, "0123456789"), length = 0;
    if (!quantity_of(&staff->form, field) || digits < 5)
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

static void compose(Staff *staff)
{
    const Form *form = &staff->form;
    const SectionType *kind = section_types[form->part.kind];
    FormLayout layout = page_form(&staff->layout, field_count(form));
    const char *title =
        kind->most ? part_item(editor_draft(staff->editor), form->part) : words(staff, "staff_settings");
    sheet_add(&staff->sheet, (Widget){.kind = WIDGET_TITLE, .box = page_title(&staff->layout, 2), .text = title});
    add_choice(staff, WIDGET_ROUND, page_header_button(&staff->layout, 0),
               (Choice){"staff_close", finish, 0, TONE_PLAIN, TYPED_ESCAPE});
    if (kind == &section_body)
        add_choice(staff, WIDGET_ROUND, page_header_button(&staff->layout, 1),
                   (Choice){"circular", make_circular, form->part.index, TONE_PLAIN, TYPED_CONTROL('o')});
    add_panel(staff, layout.panel);
    for (int field = 0; field < layout.fields.rows; field++)
        sheet_add(&staff->sheet, (Widget){.kind = WIDGET_FIELD,
                                          .box = grid_cell(layout.fields, field),
                                          .key = field_name(form, field),
                                          .text = form_label(staff, field),
                                          .detail = field == form->field ? entry_text(staff) : grouped(staff, field),
                                          .tone = field != form->field    ? TONE_PLAIN
                                                  : staff->entry.fault[0] ? TONE_FAULT
                                                                          : TONE_LIT,
                                          .act = choose_field,
                                          .index = field});
    bool faulty = staff->entry.fault[0];
    add_text(staff, layout.message, faulty ? staff->entry.fault : words(staff, "staff_type_value"),
             faulty ? TONE_FAULT : TONE_OFF);
    add_keypad(staff, layout.keys);
}

const PageType page_values = {.name = "values", .compose = compose, .enter = enter, .type = type};
