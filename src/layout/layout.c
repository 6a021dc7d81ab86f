#include "layout/parts.h"

/* Inter's capitals are 8/11 of its size. Hinting rounds their height, so that is first made whole pixels. */
static int size_for_capitals(const Screen *screen, int millimetres)
{
    return (screen_pixels(screen, millimetres) * 11 + 4) / 8;
}

static void choose_sizes(Layout *layout)
{
    int side = min_int(layout->screen.width, layout->screen.height);
    int least = layout->least_text = size_for_capitals(&layout->screen, LEAST_CAPITALS_MM);
    layout->margin = side < 400 ? 4 : side / 45;
    layout->title_text = max_int(max_int(side / 18, 20), least * 5 / 4);
    layout->body_text = max_int(max_int(side / 36, 13) + (side >= 400 && side < 600 ? 2 : 0), least * 9 / 8);
    layout->small_text = max_int(max_int(side / 50, 11), least);
    layout->measures = (Measures){layout->title_text, layout->body_text, layout->small_text, 1};
    if (!layout->screen.large_text)
        return;
    layout->title_text = layout->title_text * 9 / 8;
    layout->body_text = layout->body_text * 4 / 3;
    layout->small_text = layout->small_text * 4 / 3;
}

/* Along the top of a wall, and along both long edges of a table. The controls keep out of it. */
static void place_brand(Layout *layout)
{
    enum { LEAST_SIDE_MM = 60, ROOMY_EMS = 36 };
    const Screen *screen = &layout->screen;
    int side = min_int(screen->width, screen->height);
    if (!screen->branded || side < screen_pixels(screen, LEAST_SIDE_MM))
        return;
    bool roomy = side >= ROOMY_EMS * layout->least_text;
    int height = max_int(roomy * side / (screen->table ? 20 : 14), line_height(layout->least_text));
    int inset = 2 * layout->margin + 2, edge = roomy && !screen->table ? layout->margin : layout->margin / 3;
    layout->brand =
        (Rect){inset, screen->table ? screen->height - edge - height : edge, screen->width - 2 * inset, height};
    int taken = max_int(height + edge * 3 / 2 - layout->band.y, 0);
    cut_top(&layout->band, taken);
    cut_bottom(&layout->band, screen->table ? taken : 0);
}

/* A band too narrow for the body card grows, upward first. A table is within reach all round. */
static Rect reach_band(const Screen *screen, int margin)
{
    int top = screen->table ? 0 : screen->height * screen->reach_top / 100;
    int bottom = screen->table ? screen->height : screen->height * screen->reach_bottom / 100;
    int least = max_int(7 * screen_pixels(screen, LEAST_BUTTON_MM), min_int(screen->width, screen->height) * 3 / 5);
    top = max_int(min_int(top, bottom - least), 0);
    bottom = min_int(max_int(bottom, top + least), screen->height);
    return rect_inset((Rect){0, top, screen->width, bottom - top}, margin);
}

/* With a reach band the scene sits as low as it can, where children get at it. */
static void settle_sky(Layout *layout)
{
    Rect *sky = &layout->sky;
    if (!layout->screen.table && layout->screen.reach_top > 0 && sky->height > sky->width)
        cut_top(sky, sky->height - sky->width);
}

static void place_banner(Layout *layout)
{
    int pad = max_int(layout->gap / 2, 2), height = layout->button + 2 * pad;
    int room = layout->band.width - (layout->screen.table ? 2 : 1) * (layout->column.width + pad);
    int width = min_int(room, 10 * layout->button);
    int x = min_int((layout->screen.width - width) / 2,
                    layout->band.x + layout->band.width - width - layout->column.width - pad);
    Rect box = {x, layout->sky.y + layout->sky.height - pad - height, width, height};
    layout->banner.box = box;
    Rect inside = rect_inset(box, pad);
    group_add(&layout->banner, CONTROL_CANCEL, 0,
              cut_right(&inside,
                        max_int(max_int(layout->button, width / 4), min_int(7 * layout->least_text, width * 2 / 5))));
    layout->banner_dial = cut_left(&inside, min_int(layout->button, width / 6));
    layout->banner_text = (Rect){inside.x + pad, inside.y, inside.width - 2 * pad, inside.height};
}

/* A band that leaves no room for the tools or the offer grows, upward first. */
static void place_controls(Layout *layout)
{
    const Layout bare = *layout;
    for (Screen within = bare.screen;; within.reach_top > 0 ? within.reach_top-- : within.reach_bottom++) {
        layout->band = reach_band(&within, layout->margin);
        place_brand(layout);
        layout_buttons(layout);
        int room = layout->sky.y + layout->sky.height - layout->band.y;
        if ((layout->tools.count && room >= layout->bar.controls->box.height + layout->gap) || within.table ||
            within.reach_bottom - within.reach_top >= 100)
            break;
        *layout = bare;
    }
    settle_sky(layout);
}

static bool is_as_large(Rect box, Rect other)
{
    return rect_is_empty(other) || (box.height >= other.height && box.width * box.height >= other.width * other.height);
}

/* Whether the scene keeps most of its size, and no words have less room than in the plain layout. */
static bool loses_nothing(Layout layout, Layout plain)
{
    enum { EXPLANATION_EMS = 300 }; /* square ones, of the least text: twice what the longest takes */
    int least = layout.least_text;
    for (Footprint footprint = FOOTPRINT_ROUND; footprint <= FOOTPRINT_GROUND; footprint++) {
        layout_texts(&layout, footprint);
        layout_texts(&plain, footprint);
        /* The goal's track grows with the type. */
        cut_top(&layout.goal, 3 * (layout.measures.small - plain.measures.small));
        bool explains = layout.explanation.width * layout.explanation.height >= EXPLANATION_EMS * least * least;
        int middle = layout.screen.height / 2;
        bool under_words = layout.open_sky.height > plain.open_sky.height ||
                           (layout.screen.table && 2 * (layout.title.y - middle) < plain.title.y - middle);
        if (under_words || !is_as_large(layout.challenge, plain.challenge) || !is_as_large(layout.goal, plain.goal) ||
            !(explains || is_as_large(layout.explanation, plain.explanation)) ||
            6 * layout_scene(&layout, footprint).width < 5 * layout_scene(&plain, footprint).width)
            return false;
    }
    return layout.tools.count == plain.tools.count;
}

/* Boxes grow for larger type and for a second language, or for one of the two, where the screen has the room. */
static void choose_measures(Layout *layout)
{
    const Layout bare = *layout;
    Measures large = {bare.title_text, bare.body_text, bare.small_text, 1}, both = large, doubled = bare.measures;
    both.languages = doubled.languages = 1 + bare.screen.bilingual;
    const Measures wishes[] = {both, large, doubled};
    place_controls(layout);
    for (const Measures *wish = wishes; wish < wishes + COUNT_OF(wishes); wish++) {
        if (wish->small == bare.measures.small && wish->languages == 1)
            continue;
        Layout trial = bare;
        trial.measures = *wish;
        place_controls(&trial);
        if (loses_nothing(trial, *layout)) {
            *layout = trial;
            return;
        }
    }
}

void layout_compute(Layout *layout, const Screen *screen, const PickerShape *scenes)
{
    *layout = (Layout){.screen = *screen};
    choose_sizes(layout);
    choose_measures(layout);
    layout_texts(layout, FOOTPRINT_ROUND);
    place_banner(layout);
    layout_picker(layout, scenes);
}
