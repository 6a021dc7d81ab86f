/* The answers to throws: the push that a tap gave, and the way of a failed one with its reason. */
#include <ctype.h>
#include <stdlib.h>

#include "view/room.h"

enum { PUSH_TICKS = 70 };

static const Way *way_of(const Drawing *drawing, const LogEntry *entry)
{
    const Logbook *logbook = &drawing->game->logbook;
    const Way *way = &logbook->ways[entry - logbook->entries];
    return entry->id && way->id == entry->id ? way : NULL;
}

/* The arrow of the circular speed is as long as the drag that aims at it. */
static void draw_push(const Drawing *drawing, Point from, Angle heading, int strength, Ink ink)
{
    int gap = 4 * drawing->stroke,
        length = (int)multiply_shift(gesture_unit_drag(drawing->fingers->ruler), strength, 16);
    draw_ray(drawing, from, vector_from_heading(Q30_ONE, heading), gap, gap + max_int(length * 3 / 4, gap), ink);
}

/* Only the newest, and none over a win, so that a child who throws and throws is not buried in advice. */
static bool shows_miss(const Drawing *drawing, const LogEntry *entry)
{
    const LogEntry *entries = drawing->game->logbook.entries;
    if (drawing->game->goal.cheer.ticks > 0 || !way_of(drawing, entry) ||
        !log_entry_miss_left(entry, drawing->stage->world))
        return false;
    int newer = 0;
    for (const LogEntry *other = entries; other < entries + LOG_SIZE; other++)
        newer += log_entry_miss_left(other, drawing->stage->world) &&
                 (other->ended != entry->ended ? other->ended > entry->ended : other > entry);
    return newer == 0;
}

static void draw_way(const Drawing *drawing, const LogEntry *entry, const Way *way)
{
    Speck dots[WAY_POINTS];
    int points = min_int((int)(entry->ended - entry->began) / WAY_TICKS, WAY_POINTS), count = 0;
    int opacity = min_int(log_entry_miss_left(entry, drawing->stage->world) & ~7, OPAQUE), gap = 4 * drawing->stroke;
    Point last = camera_project_coarse(drawing->camera, way->points[0]);
    for (int index = 1; index < points; index++) {
        Point at = camera_project_coarse(drawing->camera, way->points[index]);
        if (abs(at.x - last.x) + abs(at.y - last.y) < gap)
            continue;
        dots[count++] =
            (Speck){at, (uint8_t)min_int(drawing->stroke, 6 * FINE), (uint8_t)ink_of(entry->ink), (uint8_t)opacity};
        last = at;
    }
    if (count > 0)
        paint_specks(drawing->painter, dots, count);
}

/* The throw as it was, beside one that would have orbited. Those arrows would mislead in a view that turns. */
static void draw_miss(const Drawing *drawing, const LogEntry *entry, const Way *way)
{
    Point from = camera_project_coarse(drawing->camera, way->points[0]);
    draw_way(drawing, entry, way);
    if (entry->flaw == FLAW_CLOSE || drawing->camera->turning.on)
        return;
    bool longer = entry->strength > Q16_ONE;
    if (longer)
        draw_push(drawing, from, entry->heading, entry->strength, INK_MUTED);
    draw_push(drawing, from, entry->sideways, Q16_ONE, INK_WHITE);
    if (!longer && entry->strength > Q16_ONE / 16)
        draw_push(drawing, from, entry->heading, entry->strength, INK_MUTED);
    paint_ring(drawing->painter, from, 3 * drawing->stroke, drawing->stroke * 3 / 4, ink_of(entry->ink), OPAQUE);
}

void draw_logbook(const Drawing *drawing)
{
    const LogEntry *entries = drawing->game->logbook.entries;
    for (const LogEntry *entry = entries; entry < entries + LOG_SIZE; entry++) {
        const Way *way = way_of(drawing, entry);
        if (shows_miss(drawing, entry))
            draw_miss(drawing, entry, way);
        else if (way && entry->tapped && entry->strength > Q16_ONE / 16 &&
                 (uint32_t)drawing->stage->world->ticks - entry->began < PUSH_TICKS)
            draw_push(drawing, camera_project_coarse(drawing->camera, way->points[0]), entry->heading, entry->strength,
                      INK_WHITE);
    }
}

/* A language may have a line for a well-known body, where grammar needs one: miss_inward_sun. */
static const char *reason_of(const Drawing *drawing, const char *key, const Body *centre)
{
    const SceneBody *origin = centre ? stage_origin(drawing->stage, centre->tag) : NULL;
    char own[48];
    snprintf(own, sizeof own, "%s_%.20s", key, origin ? origin->name : "");
    for (char *letter = own; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    const char *words = say(drawing->speaker, own);
    return words == own ? say(drawing->speaker, key) : words;
}

static void draw_reason(const Drawing *drawing, const LogEntry *entry)
{
    static const struct {
        const char *key;
        Icon icon;
        bool with_centre;
    } reasons[FLAW_COUNT] = {[FLAW_SLOW] = {"miss_slow", ICON_SNAIL, false},
                             [FLAW_FAST] = {"miss_fast", ICON_ROCKET, false},
                             [FLAW_INWARD] = {"miss_inward", ICON_STRAIGHT, true},
                             [FLAW_OUTWARD] = {"miss_outward", ICON_UNDO, true},
                             [FLAW_CLOSE] = {"miss_close", ICON_WARNING, true}};
    const Body *centre = stage_body(drawing->stage, entry->centre);
    const char *words = reason_of(drawing, reasons[entry->flaw].key, centre);
    int size = drawing->layout->small_text, side = 2 * size,
        pictures = reasons[entry->flaw].with_centre && centre ? 2 : 1;
    TextStyle style = {.size = size * 9 / 8, .weight = WEIGHT_BOLD, .ink = ink_of(entry->ink), .down = ALIGN_CENTRE};
    int width = painter_measure_text(drawing->painter, words, (Rect){0, 0, 16 * size, 3 * size / 2}, style).width + 2;
    Angle thrown = entry->strength > Q16_ONE / 16 ? entry->heading : entry->sideways + QUARTER_TURN;
    Point push = camera_direction_on_screen(drawing->camera, vector_add(vector_from_heading(Q16_ONE, entry->sideways),
                                                                        vector_from_heading(Q16_ONE, thrown)));
    Rect box = room_find(drawing, camera_project_coarse(drawing->camera, way_of(drawing, entry)->points[0]),
                         5 * drawing->stroke, push, (Point){pictures * side + width + 3 * size / 2, side + size / 3});
    if (!rect_is_empty(box)) {
        Rect picture = {box.x + size / 2, box.y + size / 6, side, side};
        draw_panel(drawing, box, box.height / 2);
        paint_icon(drawing->painter, reasons[entry->flaw].icon, rect_inset(picture, size / 8), INK_WHITE);
        picture.x += side;
        if (pictures == 2)
            draw_portrait(drawing, centre->tag, picture, 80);
        paint_text(drawing->painter, words, (Rect){box.x + size * 3 / 4 + pictures * side, box.y, width, box.height},
                   style);
    }
    paint_turned(drawing->painter, false);
}

void draw_miss_reasons(const Drawing *drawing)
{
    const LogEntry *entries = drawing->game->logbook.entries;
    for (const LogEntry *entry = entries; entry < entries + LOG_SIZE; entry++)
        if (shows_miss(drawing, entry))
            draw_reason(drawing, entry);
}
