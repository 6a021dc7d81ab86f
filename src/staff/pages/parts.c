/* What several pages are made of. */
#include <string.h>

#include "staff/pages/pages.h"
#include "text/unicode.h"

void act_show(Staff *staff, int index)
{
    staff_show(staff, (Page)index);
}

void act_ask(Staff *staff, int index)
{
    staff_ask(staff, (RequestKind)index, "");
}

void add_choice(Staff *staff, WidgetKind kind, Rect box, Choice choice)
{
    Sheet *sheet = &staff->sheet;
    const char *note = kind == WIDGET_TILE ? words(staff, sheet_fill(sheet, "{0}_note", choice.key, "")) : NULL;
    sheet_add(sheet, (Widget){kind, box, choice.key, words(staff, choice.key), note, choice.tone, choice.act,
                              choice.index, choice.shortcut});
}

void add_tiles(Staff *staff, const Choice *choices, int count)
{
    Grid grid = page_tiles(&staff->layout, count);
    for (int index = 0; index < count; index++)
        add_choice(staff, WIDGET_TILE, grid_cell(grid, index), choices[index]);
}

void add_text(Staff *staff, Rect box, const char *text, Tone tone)
{
    sheet_add(&staff->sheet, (Widget){.kind = WIDGET_TEXT, .box = box, .text = text, .tone = tone});
}

void add_panel(Staff *staff, Rect box)
{
    sheet_add(&staff->sheet, (Widget){.kind = WIDGET_PANEL, .box = box});
}

void add_header(Staff *staff, const char *title, Page back, int more)
{
    sheet_add(&staff->sheet,
              (Widget){.kind = WIDGET_TITLE, .box = page_title(&staff->layout, 1 + more), .text = title});
    add_choice(staff, WIDGET_ROUND, page_header_button(&staff->layout, 0),
               (Choice){"staff_close", act_show, (int)back, TONE_PLAIN, TYPED_ESCAPE});
}

static void turn_leaf(Staff *staff, int index)
{
    staff->leaf += index;
}

void add_leaf_buttons(Staff *staff, Action *turn, bool has_previous, bool has_next)
{
    add_choice(staff, WIDGET_ROUND, page_header_button(&staff->layout, 2),
               (Choice){"staff_previous", turn, -1, only_if(has_previous), '-'});
    add_choice(staff, WIDGET_ROUND, page_header_button(&staff->layout, 1),
               (Choice){"staff_next", turn, 1, only_if(has_next), '+'});
}

int add_leafed_header(Staff *staff, const char *title, Page back, Grid grid, int count)
{
    int each = grid.columns * grid.rows, last = max_int(count - 1, 0) / each;
    staff->leaf = clamp_int(staff->leaf, 0, last);
    add_header(staff, title, back, last > 0 ? 2 : 0);
    if (last > 0)
        add_leaf_buttons(staff, turn_leaf, staff->leaf > 0, staff->leaf < last);
    return staff->leaf * each;
}

void add_digit_keys(Staff *staff, Grid grid, Action *act, bool usable)
{
    static const char *const keys[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "\b", "0", "\n"};
    for (int index = 0; index < COUNT_OF(keys); index++) {
        int sign = (unsigned char)keys[index][0];
        const char *key = sign == '\n' ? "staff_ok" : sign == '\b' ? "staff_erase" : keys[index];
        add_choice(staff, WIDGET_KEY, grid_cell(grid, index),
                   (Choice){key, act, sign, usable ? lit_if(sign == '\n') : TONE_OFF, (uint32_t)sign});
    }
}

const char *seconds_text(Staff *staff, int ticks)
{
    return sheet_number(&staff->sheet, (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
}

void entry_begin(Entry *entry, const char *text)
{
    *entry = (Entry){.fresh = true};
    snprintf(entry->text, sizeof entry->text, "%s", text);
}

bool entry_type(Entry *entry, uint32_t character)
{
    bool control = character < ' ' || (character >= TYPED_DELETE && character < 0xa0);
    if ((control && character != '\b') || character >= UNICODE_INVALID || (character >= 0xd800 && character < 0xe000))
        return false;
    size_t length = entry->fresh && character != '\b' ? 0 : strlen(entry->text);
    if (character == '\b') {
        while (length > 0 && (entry->text[--length] & 0xc0) == 0x80) {
        }
    } else if (length + UNICODE_MOST_BYTES < sizeof entry->text) {
        length += unicode_put(entry->text + length, character);
    }
    entry->text[length] = entry->fault[0] = '\0';
    entry->fresh = false;
    entry->changed = true;
    return true;
}

const char *entry_text(Staff *staff)
{
    const Entry *entry = &staff->entry;
    return sheet_fill(&staff->sheet, entry->fresh ? "{0} {1}" : "{0}| {1}", entry->text, entry->unit);
}
