/* The words on the sky: title, challenge, elapsed time, what is not to scale, the scale bar, and a notice for staff. */
#include <stdlib.h>
#include <string.h>

#include "sim/haste.h"
#include "view/both.h"
#include "view/plays/plays.h"
#include "view/room.h"

/* The usual words speak of throwing a planet. */
static const char *words_for_throw(const Drawing *drawing, const char *usual)
{
    const Tray *tray = &drawing->game->tray;
    return tray->planets[tray->chosen].flags & BODY_GALAXY ? "invitation_galaxy" : usual;
}

/* Where words fill much of the sky, the lesser ones make way for the sentence on why a win worked. */
static bool yields_to_win(const Drawing *drawing)
{
    enum { ROOMY_EMS = 40 };
    const Screen *screen = &drawing->layout->screen;
    return drawing->game->goal.cheer.ticks > 0 &&
           (screen->table || min_int(screen->width, screen->height) < ROOMY_EMS * drawing->layout->small_text);
}

static void draw_title(const Drawing *drawing)
{
    const Layout *layout = drawing->layout;
    const Scene *scene = drawing->stage->scene;
    const char *challenge = text_or_caption(drawing, scene->challenge, words_for_throw(drawing, "default_challenge"));
    draw_sky_text(
        drawing, text_both(drawing, scene->title, OR_ANY), layout->title,
        (TextStyle){.size = layout->title_text, .weight = WEIGHT_MEDIUM, .ink = INK_WHITE, .down = ALIGN_CENTRE});
    bool in_place_of_goal = rect_is_empty(layout->challenge) && drawing->game->goal.type == NULL;
    if (!yields_to_win(drawing))
        draw_sky_text(drawing, challenge, in_place_of_goal ? layout->goal : layout->challenge,
                      (TextStyle){.size = layout->body_text, .ink = INK_WHITE, .fade = OPAQUE / 5});
}

static void draw_legend_row(const Drawing *drawing, Rect row, const char *key, Ink ink)
{
    int length = 2 * drawing->layout->small_text;
    TextStyle style = {
        .size = drawing->layout->small_text, .ink = ink, .across = ALIGN_END, .down = ALIGN_CENTRE, .optional = true};
    row.width -= length * 5 / 4;
    Rect text = draw_sky_text(drawing, say(drawing->speaker, key), row, style);
    Point from = point_to_fine((Point){text.x + text.width + length / 4, text.y + text.height / 2});
    if (text.width > 0 && ink == INK_GOLD)
        draw_force_arrow(drawing, from, (Point){from.x + length * FINE, from.y});
    else if (text.width > 0)
        draw_arrow(drawing, from, (Point){from.x + length * FINE, from.y}, ink);
}

static Words clock_words(const Drawing *drawing, bool brief)
{
    const World *world = drawing->stage->world;
    if (drawing->stage->scene->date.kind != DATE_NONE)
        return say_date(drawing->speaker, stage_date(drawing->stage), brief);
    Scaled pace = scaled_multiply(scaled_from_int(TICKS_PER_SECOND), world->rules.units.seconds_per_tick);
    return say_elapsed(drawing->speaker, world_seconds(world), pace, brief);
}

static void draw_clock(const Drawing *drawing)
{
    Rect box = drawing->layout->clock;
    TextStyle style = {
        .size = drawing->layout->body_text, .weight = WEIGHT_MEDIUM, .ink = INK_WHITE, .across = ALIGN_END};
    TextStyle whole = style;
    whole.optional = whole.shadowed = true;
    Words words = clock_words(drawing, false), brief = clock_words(drawing, true);
    if (strcmp(words.text, brief.text) != 0 &&
        rect_is_empty(painter_measure_text(drawing->painter, words.text, box, whole)))
        words = brief;
    draw_sky_text(drawing, words.text, box, style);
}

/* What is said in place of the scene's note, or NULL. */
static const char *news_of(const Drawing *drawing, Words *words)
{
    const Stage *stage = drawing->stage;
    int haste = stage->world->rules.haste;
    if (drawing->exhibit->rewind_ticks > 0 || drawing->exhibit->paused)
        return say_both(drawing, drawing->exhibit->rewind_ticks > 0 ? "rewinding" : "paused");
    if (haste == 0 || stage->world->rules.still)
        return NULL;
    *words = say_with(drawing->speaker, haste > 0 ? "time_faster" : "time_slower", say_whole(1 << abs(haste)).text);
    return words->text;
}

/* Only a trusted clock can tell. */
static bool shows_today(const Stage *stage)
{
    return stage->scene->date.kind != DATE_NONE && stage->today &&
           dates_are_equal(stage_date(stage), date_from_digits(stage->today));
}

/* Gives the row below all that it wrote. */
static int draw_status(const Drawing *drawing)
{
    const Layout *layout = drawing->layout;
    const Exhibit *exhibit = drawing->exhibit;
    const WorldUnits *units = &drawing->stage->world->rules.units;
    draw_clock(drawing);
    TextStyle style = {.size = layout->small_text, .ink = INK_MUTED, .across = ALIGN_END, .optional = true};
    Rect row = layout->legend, box = layout->note;
    row.y = box.y;
    if (shows_today(drawing->stage))
        box.y += draw_sky_text(drawing, say(drawing->speaker, "today"), row,
                               (TextStyle){.size = layout->small_text,
                                           .weight = WEIGHT_BOLD,
                                           .ink = INK_GOLD,
                                           .across = ALIGN_END,
                                           .optional = true})
                     .height;
    Words words;
    const char *news = news_of(drawing, &words), *note = text_both(drawing, drawing->stage->scene->note, OR_NOTHING);
    /* What follows stays where it is, whichever of the two is said. */
    row.y = box.y + painter_measure_text(drawing->painter, note, box, style).height;
    style.ink = news ? INK_GOLD : INK_MUTED;
    row.y = max_int(row.y, box.y + draw_sky_text(drawing, news ? news : note, box, style).height);
    if (drawing->play->status)
        row.y = drawing->play->status(drawing, row);
    if (drawing->stage->scene->twin) {
        Words gap = say_distance(drawing->speaker,
                                 scaled_multiply(scaled_from_int(stage_twin_gap(drawing->stage)), units->metres));
        style.ink = INK_ACCENT;
        row.y += draw_sky_text(drawing, say_with(drawing->speaker, "twin_gap", gap.text).text,
                               (Rect){row.x, row.y, row.width, 3 * row.height}, style)
                     .height;
    }
    row.y = draw_flyby_speeds(drawing, row);
    if (exhibit->arrows) {
        draw_legend_row(drawing, row, "velocity_arrow", INK_WHITE);
        row.y += row.height;
        draw_legend_row(drawing, row, "force_arrow", INK_GOLD);
        row.y += row.height;
    }
    return draw_charts(drawing, row, explanation_top(drawing));
}

/* Small, in the corner of the sky that is left of the tools. A table has words there. */
static void draw_credit(const Drawing *drawing)
{
    const Layout *layout = drawing->layout;
    const Text *credit = drawing->stage->scene->credit;
    int size = layout->small_text * 4 / 5, width = layout->clock.width, height = 3 * max_int(size, layout->least_text);
    int right = layout->band.x + layout->band.width - layout->column.width - layout->margin;
    Rect box = {right - width, layout->sky.y + layout->sky.height - layout->margin / 2 - height, width, height};
    if (credit && !layout->screen.table && !rect_is_empty(layout->explanation) &&
        room_clearance(drawing, as_it_lies(drawing, shifted_by_tour(drawing, box)), 1) > 0)
        draw_sky_text(
            drawing, text_choose(credit, drawing->speaker.language, OR_ANY), box,
            (TextStyle){.size = size, .ink = INK_MUTED, .across = ALIGN_END, .down = ALIGN_END, .optional = true});
}

static void draw_scale_bar(const Drawing *drawing)
{
    Rect box = drawing->layout->scale;
    Scaled metres_each_fine = scaled_divide(drawing->stage->world->rules.units.metres, drawing->camera->scale);
    Scaled metres = round_distance_below(scaled_multiply(metres_each_fine, scaled_from_int(box.width * FINE * 2 / 3)));
    int length = (int)scaled_to_int(scaled_divide(metres, metres_each_fine)) / FINE;
    int tick = box.height / 4, width = max_int(drawing->stroke * 2 / 3 / FINE, 1);
    TextStyle style = {
        .size = drawing->layout->small_text * 9 / 10, .ink = INK_MUTED, .down = ALIGN_END, .optional = true};
    Rect words = {box.x, box.y, box.width, box.height - tick};
    if (is_under_controls(drawing, box) ||
        rect_is_empty(draw_sky_text(drawing, say_distance(drawing->speaker, metres).text, words, style)))
        return;
    box = place_on_sky(drawing, (Rect){box.x, box.y, length, box.height});
    int bottom = box.y + box.height;
    paint_panel(drawing->painter, (Rect){box.x, bottom - width, length, width}, 0, INK_MUTED, OPAQUE);
    paint_panel(drawing->painter, (Rect){box.x, bottom - tick, width, tick}, 0, INK_MUTED, OPAQUE);
    paint_panel(drawing->painter, (Rect){box.x + length - width, bottom - tick, width, tick}, 0, INK_MUTED, OPAQUE);
}

void draw_heading(const Drawing *drawing)
{
    draw_title(drawing);
    draw_goal_panel(drawing, drawing->layout->goal);
    int status_bottom = draw_status(drawing);
    if (yields_to_win(drawing))
        return;
    draw_explanation(drawing, status_bottom);
    if (!rect_is_empty(drawing->layout->scale))
        draw_scale_bar(drawing);
    draw_credit(drawing);
}

void draw_notice(const Drawing *drawing, const char *notice)
{
    if (!notice[0])
        return;
    int size = drawing->layout->small_text;
    Rect room = shifted_by_tour(drawing, drawing->layout->notice);
    TextStyle style = {.size = size, .ink = INK_GOLD, .across = ALIGN_CENTRE, .down = ALIGN_END};
    draw_panel(drawing, rect_inset(painter_measure_text(drawing->painter, notice, room, style), -size / 2), size / 2);
    paint_text(drawing->painter, notice, room, style);
}

void draw_tour(const Drawing *drawing, bool invites)
{
    const Layout *layout = drawing->layout;
    const Tour *tour = &drawing->exhibit->tour;
    if (!tour->running)
        return;
    if (tour->hand.presence > 0)
        paint_hand(drawing->painter, tour->hand.at, drawing->camera->fit / FINE * 2 / 5,
                   tour->hand.presence * OPAQUE / Q16_ONE);
    if (!invites)
        return;
    /* The invitation takes the place of the controls, which the tour puts away. */
    Rect box = {layout->screen.width / 10, layout->sky.y + layout->sky.height, layout->screen.width * 4 / 5, 0};
    box.height = max_int(layout->band.y + layout->band.height - box.y - 2 * layout->margin / layout->measures.languages,
                         layout->body_text);
    TextStyle style = {.size = layout->title_text * 3 / 4,
                       .weight = WEIGHT_MEDIUM,
                       .ink = INK_ACCENT,
                       .across = ALIGN_CENTRE,
                       .down = ALIGN_CENTRE};
    for (int far = layout->screen.table; far >= 0; far--) {
        paint_turned(drawing->painter, far);
        draw_sky_text(drawing, say_both(drawing, words_for_throw(drawing, drawing->game->lead->type->invitation)), box,
                      style);
    }
}
