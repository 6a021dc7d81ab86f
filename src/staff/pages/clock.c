/* Shows the date and the time, and takes new ones as twelve digits. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "staff/pages/pages.h"

enum { DIGITS = 12, FIRST_YEAR = 2025, LAST_YEAR = 2099 };

/* Each digit takes the place of a stroke. */
static const char *laid_out(Staff *staff, const char *digits)
{
    char text[] = "____-__-__  __:__";
    for (char *stroke = text; *digits && (stroke = strchr(stroke, '_'));)
        *stroke = *digits++;
    return sheet_fill(&staff->sheet, "{0}", text, "");
}

static bool exists(int64_t time)
{
    Date date = date_from_digits((int)(time / 10000));
    return date.year >= FIRST_YEAR && date.year <= LAST_YEAR && date_exists(date) && time / 100 % 100 < 24 &&
           time % 100 < 60;
}

static void press_key(Staff *staff, int index)
{
    Entry *entry = &staff->entry;
    if (index == '\n' && exists(strtoll(entry->text, NULL, 10)))
        staff_ask(staff, REQUEST_SET_CLOCK, entry->text);
    else if (index == '\n')
        snprintf(entry->fault, sizeof entry->fault, "%s", words(staff, "staff_no_such_time"));
    else if (index == '\b' || strlen(entry->text) < DIGITS)
        entry_type(entry, (uint32_t)index);
}

static bool enter(Staff *staff)
{
    entry_begin(&staff->entry, "");
    return true;
}

static const char *present_time(Staff *staff)
{
    char digits[24];
    const char *zone = staff->exhibit->settings.time_zone;
    snprintf(digits, sizeof digits, "%" PRId64, staff->local_time);
    if (!staff->local_time)
        return words(staff, "staff_clock_unset");
    return sheet_fill(&staff->sheet, words(staff, "staff_clock_now"), laid_out(staff, digits), zone);
}

static void compose(Staff *staff)
{
    const Entry *entry = &staff->entry;
    KeysLayout layout = page_keys(&staff->layout, 3, 4);
    add_header(staff, words(staff, "staff_clock"), PAGE_MENU, 0);
    add_panel(staff, layout.panel);
    sheet_add(&staff->sheet, (Widget){.kind = WIDGET_FIELD,
                                      .box = layout.entry,
                                      .text = words(staff, "staff_clock_order"),
                                      .detail = laid_out(staff, entry->text),
                                      .tone = entry->fault[0] ? TONE_FAULT : TONE_LIT});
    add_text(staff, layout.message, entry->fault[0] ? entry->fault : present_time(staff),
             entry->fault[0] ? TONE_FAULT : TONE_PLAIN);
    add_digit_keys(staff, layout.keys, press_key, true);
}

const PageType page_clock = {.name = "clock", .compose = compose, .enter = enter};
