/* Tells the studio what the readers of scenes and settings take. */
#include <math.h>
#include <string.h>

#include "base/integer.h"
#include "content/scene/sections.h"
#include "content/settings_keys.h"
#include "web/exports.h"

static const char *kind_of_value(const Key *key)
{
    static const struct {
        const KeyType *type;
        const char *kind;
    } kinds[] = {{&key_quantity, "number"},     {&key_scaled, "number"},  {&key_integer, "number"},
                 {&key_thousandths, "number"},  {&key_switch, "choice"},  {&key_choice, "choice"},
                 {&key_choices, "choices"},     {&key_text, "text"},      {&key_line, "text"},
                 {&key_reference, "reference"}, {&key_picture, "picture"}};
    for (int index = 0; index < COUNT_OF(kinds); index++)
        if (kinds[index].type == key->type)
            return kinds[index].kind;
    return "other";
}

static void write_number_needs(const Key *key, FILE *stream)
{
    char low[QUANTITY_TEXT_SIZE], high[QUANTITY_TEXT_SIZE];
    quantity_format(low, key->low, key->dimension, 0);
    quantity_format(high, key->high, key->dimension, 0);
    fputs(dimension_name(key->dimension), stream);
    if (fmax(-key->low, key->high) < MOST_SIZE)
        fprintf(stream, " from %s to %s", low, high);
}

static void write_key(const Key *key, FILE *stream)
{
    static const char *const answers[] = {"yes", "no", NULL};
    const char *kind = kind_of_value(key);
    const char *const *words = key->type == &key_switch ? answers : key->choices;
    fprintf(stream, "%s" END_FIELD "%s" END_FIELD "%s", key->name, kind, key->refers_to ? key->refers_to : "");
    if (!strcmp(kind, "number")) {
        write_number_needs(key, stream);
        words = dimension_units(key->dimension);
    }
    fputs(END_FIELD, stream);
    for (int index = 0; words && words[index]; index++)
        fprintf(stream, "%s%s", index ? "," : "", words[index]);
    fputs(END_FIELD END_RECORD, stream);
}

static void write_keys(const char *heading, bool is_named, const Key *keys, FILE *stream)
{
    for (const Key *key = keys; heading && key->name; key++) {
        fprintf(stream, "%s" END_FIELD "%s" END_FIELD, heading, is_named ? "named" : "");
        write_key(key, stream);
    }
}

char *keys_describe(void)
{
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return NULL;
    for (const SectionType *const *type = section_types; *type; type++) {
        write_keys((*type)->kind, section_is_named(*type), (*type)->keys, stream);
        write_keys((*type)->variant, section_is_named(*type), (*type)->keys, stream);
    }
    write_keys("", false, settings_keys, stream);
    fclose(stream);
    return text;
}
