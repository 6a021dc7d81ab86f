/* The keyboard on the screen, for a file's name or a text in the form. */
#include <string.h>

#include "staff/pages/pages.h"
#include "text/unicode.h"

enum { COLUMNS = 10, ROWS = 5, LAYER_SMALL = 0, LAYER_CAPITAL, LAYER_ACCENTS, LONGEST_NAME = 48 };

static const char *const layers[] = {
    "1234567890qwertyuiopasdfghjkl-zxcvbnm,.?",
    "1234567890QWERTYUIOPASDFGHJKL’ZXCVBNM:/!",
    "áàâäçéèêëíîïñóôöœúùûüßÁÄÇÉÍÑÓÖÚÜ¿¡()°×&+",
};

/* Small letters and hyphens, which FAT, Windows and the lists in the settings all take. */
static void make_file_name(char name[SCENE_NAME_SIZE], const char *typed)
{
    char folded[FIELD_SIZE];
    name_lower(folded, sizeof folded, typed);
    int length = 0;
    for (const char *sign = folded;
         *sign && (length < LONGEST_NAME || ((*sign & 0xc0) == 0x80 && length < SCENE_NAME_SIZE - 1)); sign++) {
        if (!strchr(" -/\\:*?\"<>|,;.$~", *sign))
            name[length++] = *sign;
        else if (length > 0 && name[length - 1] != '-')
            name[length++] = '-';
    }
    name[length - (length > 0 && name[length - 1] == '-')] = '\0';
}

static bool is_taken(const Staff *staff, const char *name)
{
    if (staff->keyboard.purpose == REQUEST_SAVE_SCENE)
        return library_find(staff->exhibit->library, name) >= 0 && strcmp(name, editor_draft(staff->editor)->name) != 0;
    for (int index = 0; index < staff->states.count; index++)
        if (!strcmp(staff->states.names[index], name))
            return true;
    return false;
}

static void take_name(Staff *staff)
{
    Entry *entry = &staff->entry;
    char name[SCENE_NAME_SIZE];
    make_file_name(name, entry->text);
    if (!name[0] || (is_taken(staff, name) && !staff->keyboard.warned)) {
        caption_fill(entry->fault, sizeof entry->fault, words(staff, name[0] ? "staff_name_taken" : "staff_needs_name"),
                     (const char *[]){name}, 1);
        staff->keyboard.warned = true;
        return;
    }
    Error unused;
    if (staff->keyboard.purpose == REQUEST_SAVE_SCENE && !editor_draft(staff->editor)->title)
        field_write(staff->editor, (Field){part_of(&section_scene, 0), "title"}, (Tongue){"", ""}, entry->text,
                    &unused);
    staff_ask(staff, staff->keyboard.purpose, name);
}

void act_ask_for_name(Staff *staff, int index)
{
    const Scene *draft = editor_draft(staff->editor);
    entry_begin(&staff->entry, draft->name[0] ? draft->name : text_in(draft->title, staff->exhibit->language));
    staff->keyboard = (Keyboard){.purpose = (RequestKind)index};
    staff_show(staff, PAGE_KEYBOARD);
}

/* A scene that is new, or whose name would not do for a file of ours, needs one first. */
void act_save(Staff *staff, int index)
{
    (void)index;
    char name[SCENE_NAME_SIZE];
    make_file_name(name, editor_draft(staff->editor)->name);
    if (name[0] && !strcmp(name, editor_draft(staff->editor)->name))
        staff_ask(staff, REQUEST_SAVE_SCENE, name);
    else
        act_ask_for_name(staff, REQUEST_SAVE_SCENE);
}

void keyboard_open(Staff *staff, const char *language)
{
    const Captions *captions = &staff->exhibit->library->captions;
    Form *form = &staff->form;
    staff->keyboard = (Keyboard){.purpose = REQUEST_NONE,
                                 .language = (int)(captions_language(captions, language) - captions->languages)};
    field_read(staff->editor, form_field(form, form->field), keyboard_tongue(staff), form->values[form->field]);
    entry_begin(&staff->entry, form->values[form->field]);
    staff_show(staff, PAGE_KEYBOARD);
}

static void next_language(Staff *staff, int index)
{
    if (!form_commit(staff))
        return;
    staff->keyboard.language += index;
    keyboard_open(staff, keyboard_tongue(staff).language);
}

static bool type(Staff *staff, uint32_t character)
{
    if (character != '\n') {
        staff->keyboard.warned = false;
        return entry_type(&staff->entry, character);
    }
    if (staff->keyboard.purpose != REQUEST_NONE)
        take_name(staff);
    else if (form_commit(staff))
        staff_show(staff, PAGE_FORM);
    return true;
}

static void press_key(Staff *staff, int index)
{
    type(staff, (uint32_t)index);
    if (index > ' ')
        staff->keyboard.layer = LAYER_SMALL;
}

static void switch_layer(Staff *staff, int index)
{
    staff->keyboard.layer = staff->keyboard.layer == index ? LAYER_SMALL : index;
}

static void add_key(Staff *staff, Rect box, const char *text, Choice choice)
{
    sheet_add(&staff->sheet,
              (Widget){WIDGET_KEY, box, choice.key, text, NULL, choice.tone, choice.act, choice.index, 0});
}

static void add_keys(Staff *staff, Grid grid)
{
    int layer = staff->keyboard.layer, at = 0;
    for (const char *signs = layers[layer]; *signs; at++) {
        char sign[UNICODE_MOST_BYTES + 1] = {0};
        uint32_t character = unicode_next(&signs);
        unicode_put(sign, character);
        const char *text = sheet_fill(&staff->sheet, "{0}", sign, "");
        add_key(staff, grid_cell(grid, at), text, (Choice){text, press_key, (int)character, TONE_PLAIN, 0});
    }
    add_key(staff, grid_span(grid, at, 2), "ABC",
            (Choice){"capitals", switch_layer, LAYER_CAPITAL, lit_if(layer == LAYER_CAPITAL), 0});
    add_key(staff, grid_cell(grid, at + 2), "éñ",
            (Choice){"accents", switch_layer, LAYER_ACCENTS, lit_if(layer == LAYER_ACCENTS), 0});
    add_key(staff, grid_span(grid, at + 3, 3), "", (Choice){"space", press_key, ' ', TONE_PLAIN, 0});
    add_key(staff, grid_span(grid, at + 6, 2), "", (Choice){"staff_erase", press_key, '\b', TONE_PLAIN, 0});
    add_key(staff, grid_span(grid, at + 8, 2), "", (Choice){"staff_ok", press_key, '\n', TONE_LIT, 0});
}

/* A text has a button for its next language. Gives the form to translate from, which may be empty. */
static const char *add_field_header(Staff *staff)
{
    Field field = form_field(&staff->form, staff->form.field);
    const char *label = form_label(staff, staff->form.field);
    if (field_kind(field) != FIELD_TEXT) {
        add_header(staff, label, PAGE_FORM, 0);
        return "";
    }
    Tongue tongue = keyboard_tongue(staff);
    const char *language = captions_language(&staff->exhibit->library->captions, tongue.language)->name;
    add_header(staff, sheet_fill(&staff->sheet, "{0} · {1}", label, language), PAGE_FORM, 1);
    add_choice(staff, WIDGET_ROUND, page_header_button(&staff->layout, 1),
               (Choice){"staff_language", next_language, 1, TONE_PLAIN, TYPED_CONTROL('l')});
    const char *original = text_in(*(const Text **)field_value(staff->editor, field), tongue.home);
    return strcmp(original, staff->form.values[staff->form.field]) ? original : "";
}

static void compose(Staff *staff)
{
    RequestKind purpose = staff->keyboard.purpose;
    KeysLayout layout = page_keys(&staff->layout, COLUMNS, ROWS);
    const char *original = "";
    bool faulty = staff->entry.fault[0];
    if (purpose == REQUEST_NONE)
        original = add_field_header(staff);
    else
        add_header(staff, words(staff, purpose == REQUEST_SAVE_SCENE ? "staff_save_as" : "staff_save_state"),
                   PAGE_EDITOR, 0);
    add_panel(staff, layout.panel);
    sheet_add(&staff->sheet,
              (Widget){.kind = WIDGET_FIELD, .box = layout.entry, .detail = entry_text(staff), .tone = TONE_LIT});
    add_text(staff, layout.message, faulty ? staff->entry.fault : original, faulty ? TONE_FAULT : TONE_OFF);
    add_keys(staff, layout.keys);
}

const PageType page_keyboard = {.name = "keyboard", .compose = compose, .type = type, .after_result = PAGE_FILE};
