#include "gfx/paint/state.h"

static Rect place_in(Rect box, const SetText *set, const TextStyle *style)
{
    int width = set ? set->width : 0, height = set ? set->height : 0;
    return (Rect){box.x + (box.width - width) * (int)style->across / 2,
                  box.y + (box.height - height) * (int)style->down / 2, width, height};
}

Rect painter_measure_text(Painter *painter, const char *text, Rect box, TextStyle style)
{
    return place_in(box, typesetter_set(painter->typesetter, text, box.width, box.height, &style), &style);
}

Rect paint_text(Painter *painter, const char *text, Rect box, TextStyle style)
{
    const SetText *set = typesetter_set(painter->typesetter, text, box.width, box.height, &style);
    Rect taken = place_in(box, set, &style);
    for (int index = 0; set && style.fade < OPAQUE && index < set->count; index++) {
        const SetGlyph *glyph = &set->glyphs[index];
        const GlyphMask *mask = typesetter_glyph(painter->typesetter, &painter->masks, glyph, text, set->size);
        if (!mask)
            continue;
        Rect place = mask->place;
        place.x += taken.x + (glyph->x >> FINE_BITS);
        place.y += taken.y + glyph->y;
        painter_add_stamp(painter, ITEM_MASK, place, mask + 1, cache_serial(mask), style.ink, OPAQUE - style.fade);
    }
    return taken;
}
