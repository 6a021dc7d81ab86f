/* The form's fields as its pages share them: their words, and the writing of what was typed. */

#include "staff/editor/options.h"
#include "staff/pages/pages.h"

Field form_field(const Form *form, int field)
{
    return (Field){form->part, form->names[field]};
}

const char *form_label(Staff *staff, int field)
{
    return words(staff, sheet_fill(&staff->sheet, "staff_field_{0}", staff->form.names[field], ""));
}

Tongue keyboard_tongue(const Staff *staff)
{
    const Captions *captions = &staff->exhibit->library->captions;
    return (Tongue){captions->languages[staff->keyboard.language % captions->language_count].code,
                    captions_language(captions, staff->exhibit->settings.language)->code};
}

bool form_commit(Staff *staff)
{
    Entry *entry = &staff->entry;
    char text[FIELD_SIZE + QUANTITY_TEXT_SIZE];
    snprintf(text, sizeof text, "%s %s", entry->text, entry->unit);
    Error error;
    if (entry->changed && !field_write(staff->editor, form_field(&staff->form, staff->form.field),
                                       keyboard_tongue(staff), text, &error)) {
        snprintf(entry->fault, sizeof entry->fault, "%s", error.cause);
        return false;
    }
    entry->changed = false;
    return true;
}

const char *option_words(Staff *staff, Option option)
{
    return option.names_part ? option.word
                             : words(staff, sheet_fill(&staff->sheet, "staff_option_{0}", option.word, ""));
}

const char *chosen_words(Staff *staff, Field field)
{
    for (int number = 0, count = field_option_count(staff->editor, field); number < count; number++)
        if (field_option(staff->editor, field, number).chosen)
            return option_words(staff, field_option(staff->editor, field, number));
    return "";
}
