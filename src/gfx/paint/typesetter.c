#include "gfx/paint/typesetter.h"

#include <ft2build.h>
#include <hb.h>
#include <stdlib.h>
#include <string.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include "base/hash.h"

enum { TEXT_CACHE_SIZE = 1 << 18, LARGEST_TEXT = 400, WIDEST_BOX = 1 << 15, FINE_BELOW = 28, HINTED_BELOW = 24 };
enum { WIDEST_GLYPH = 4 * LARGEST_TEXT };

/* Long texts are rare, and their cache takes no real memory until one comes. It holds eight of the longest. */
enum { LONG_TEXT_BYTES = 1024, LONG_CACHE_SIZE = 3 << 20 };

/* The shaped text has the same key as the set text, with the room left zero. */
typedef struct {
    int weight;
    TextLanguage languages[2];
    TextRoom room;
    char text[LONGEST_TEXT + 4];
} TextKey;

typedef struct {
    int count;
    ShapedGlyph glyphs[];
} ShapedText;

struct Typesetter {
    Shaper shaper;
    Cache texts, long_texts;
    FT_Library library;
    FT_Face faces[FONT_COUNT];
    int sizes[FONT_COUNT];
    ShapedGlyph digits[WEIGHT_COUNT][10], ellipses[WEIGHT_COUNT];
    TextKey key;
    ShapedGlyph shaped[LONGEST_TEXT];
};

Typesetter *typesetter_create(const Fonts *fonts)
{
    Typesetter *typesetter = calloc(1, sizeof *typesetter);
    if (!typesetter)
        return NULL;
    shaper_init(&typesetter->shaper, fonts);
    if (!cache_init(&typesetter->texts, TEXT_CACHE_SIZE) || !cache_init(&typesetter->long_texts, LONG_CACHE_SIZE) ||
        FT_Init_FreeType(&typesetter->library) != 0) {
        typesetter_destroy(typesetter);
        return NULL;
    }
    for (Weight weight = 0; weight <= WEIGHT_BOLD; weight++) {
        const TextLanguage *languages = typesetter->key.languages;
        shaper_shape(&typesetter->shaper, "0123456789", weight, languages, typesetter->digits[weight], 10);
        shaper_shape(&typesetter->shaper, "…", weight, languages, &typesetter->ellipses[weight], 1);
    }
    return typesetter;
}

void typesetter_destroy(Typesetter *typesetter)
{
    if (!typesetter)
        return;
    FT_Done_FreeType(typesetter->library);
    cache_free(&typesetter->texts);
    cache_free(&typesetter->long_texts);
    shaper_free(&typesetter->shaper);
    free(typesetter);
}

void typesetter_next_frame(Typesetter *typesetter)
{
    cache_next_frame(&typesetter->texts);
    cache_next_frame(&typesetter->long_texts);
}

/* Copies the text with every digit as 0, and gives the size of the key. */
static size_t fill_key(TextKey *key, const char *text)
{
    size_t length = 0;
    for (char letter; length < LONGEST_TEXT && (letter = text[length]); length++)
        key->text[length] = (char)(letter >= '0' && letter <= '9' ? '0' : letter);
    memset(key->text + length, 0, 4);
    return offsetof(TextKey, text) + length / 4 * 4 + 4;
}

static const ShapedText *find_shaped(Typesetter *typesetter, Cache *cache, size_t key_size)
{
    TextKey *key = &typesetter->key;
    ShapedText *shaped = cache_find(cache, key, key_size);
    if (shaped)
        return shaped;
    int count = shaper_shape(&typesetter->shaper, key->text, (Weight)key->weight, key->languages, typesetter->shaped,
                             LONGEST_TEXT);
    size_t size = (size_t)count * sizeof(ShapedGlyph);
    if ((shaped = cache_add(cache, key, key_size, sizeof *shaped + size))) {
        shaped->count = count;
        memcpy(shaped->glyphs, typesetter->shaped, size);
    }
    return shaped;
}

static TextRoom within_limits(TextRoom room)
{
    int least = clamp_int(room.least_size, 1, LARGEST_TEXT);
    return (TextRoom){clamp_int(room.size, least, LARGEST_TEXT), least, clamp_int(room.width, 0, WIDEST_BOX),
                      clamp_int(room.height, 0, WIDEST_BOX), room.across};
}

const SetText *typesetter_set(Typesetter *typesetter, const char *text, Weight weight, const TextLanguage languages[2],
                              TextRoom room)
{
    TextKey *key = &typesetter->key;
    size_t key_size = fill_key(key, text);
    Cache *cache = key_size > LONG_TEXT_BYTES ? &typesetter->long_texts : &typesetter->texts;
    key->weight = (int)weight;
    memcpy(key->languages, languages, sizeof key->languages);
    key->room = within_limits(room);
    SetText *set = cache_find(cache, key, key_size);
    if (set)
        return set;
    key->room = (TextRoom){0};
    const ShapedText *shaped = find_shaped(typesetter, cache, key_size);
    key->room = within_limits(room);
    if (shaped && (set = cache_add(cache, key, key_size, sizeof *set + (size_t)(shaped->count + 1) * sizeof(SetGlyph))))
        wrap_text(&typesetter->shaper, shaped->glyphs, shaped->count, &typesetter->ellipses[weight], key->room, set);
    return set;
}

/* A fallback takes memory only once it is needed. NULL when FreeType cannot read it. */
static FT_Face face_of(Typesetter *typesetter, int index)
{
    const Font *font = &typesetter->shaper.fonts->list[index];
    FT_Face *face = &typesetter->faces[index];
    unsigned size;
    const char *bytes = *face ? NULL : hb_blob_get_data(font->file, &size);
    if (bytes &&
        FT_New_Memory_Face(typesetter->library, (const FT_Byte *)bytes, (FT_Long)size, (FT_Long)font->face, face) != 0)
        *face = NULL;
    return *face;
}

/* Small text is fitted to the pixel rows, but never sideways, which would upset its spacing. */
static FT_GlyphSlot render(Typesetter *typesetter, int font, unsigned glyph, int size, int shift)
{
    FT_Face face = face_of(typesetter, font);
    if (!face || (typesetter->sizes[font] != size && FT_Set_Pixel_Sizes(face, 0, (FT_UInt)size) != 0))
        return NULL;
    typesetter->sizes[font] = size;
    FT_Int32 hinting = size < HINTED_BELOW && font < FONT_FALLBACK ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING;
    if (FT_Load_Glyph(face, glyph, FT_LOAD_NO_BITMAP | hinting) != 0 || face->glyph->format != FT_GLYPH_FORMAT_OUTLINE)
        return NULL;
    FT_Outline_Translate(&face->glyph->outline, shift * (64 / FINE), 0);
    return FT_Render_Glyph(face->glyph, FT_RENDER_MODE_NORMAL) == 0 ? face->glyph : NULL;
}

/* Inks are blended in sRGB, which thins light letters on a dark ground; this gives part of their weight back. */
static uint8_t opacity_for(int coverage)
{
    return (uint8_t)((coverage + coverage * (255 - coverage) / 768 + 4) * OPAQUE / 256);
}

const GlyphMask *typesetter_glyph(Typesetter *typesetter, Cache *masks, const SetGlyph *glyph, const char *text,
                                  int size)
{
    const ShapedGlyph *digit =
        glyph->digit ? &typesetter->digits[glyph->font % WEIGHT_COUNT][text[glyph->byte] - '0'] : NULL;
    unsigned id = digit ? digit->glyph : glyph->glyph;
    int font = digit ? digit->font : glyph->font;
    int shift = glyph->x & (size < FINE_BELOW ? FINE * 3 / 4 : FINE / 2);
    uint32_t key[] = {id | (uint32_t)font << 16, (uint32_t)(size * FINE + shift)};
    GlyphMask *mask = cache_find(masks, key, sizeof key);
    if (mask)
        return mask;
    FT_GlyphSlot slot = render(typesetter, font, id, size, shift);
    Rect place = {0};
    if (slot && max_int((int)slot->bitmap.width, (int)slot->bitmap.rows) <= WIDEST_GLYPH)
        place = (Rect){slot->bitmap_left, -slot->bitmap_top, (int)slot->bitmap.width, (int)slot->bitmap.rows};
    if (!(mask = cache_add(masks, key, sizeof key, sizeof *mask + (size_t)place.width * (size_t)place.height)))
        return NULL;
    mask->place = place;
    uint8_t *opacity = (uint8_t *)(mask + 1);
    for (int y = 0; slot && y < place.height; y++) {
        for (int x = 0; x < place.width; x++)
            *opacity++ = opacity_for(slot->bitmap.buffer[y * slot->bitmap.pitch + x]);
    }
    return mask;
}

static void add_row(int *columns, const GlyphMask *mask, int y, int sign)
{
    if (y < 0 || y >= mask->place.height)
        return;
    const uint8_t *opacities = (const uint8_t *)(mask + 1) + y * mask->place.width;
    for (int x = 0, width = mask->place.width; x < width; x++)
        columns[x] += sign * opacities[x];
}

/* A box blur, made so strong that a letter's stem fills it. */
const GlyphMask *typesetter_shadow(Cache *masks, const GlyphMask *glyph, int size)
{
    enum { DARKEST = OPAQUE * 7 / 8, LONGEST_REACH = 6 };
    uint32_t key[] = {UINT32_MAX, cache_serial(glyph)};
    GlyphMask *shadow = cache_find(masks, key, sizeof key);
    if (shadow)
        return shadow;
    int reach = min_int(size / 16 + 2, LONGEST_REACH), span = 2 * reach + 1,
        gain = Q16_ONE * 12 / (span * min_int(size, 64));
    Rect place = rect_inset(glyph->place, -reach);
    if (!(shadow = cache_add(masks, key, sizeof key, sizeof *shadow + (size_t)place.width * (size_t)place.height)))
        return NULL;
    shadow->place = place;
    uint8_t *opacity = (uint8_t *)(shadow + 1);
    int columns[WIDEST_GLYPH + 4 * LONGEST_REACH + 1] = {0}; /* sums over a span of rows, after a span of zeros */
    for (int y = 0; y < place.height; y++) {
        add_row(columns + span, glyph, y, 1);
        add_row(columns + span, glyph, y - span, -1);
        for (int x = 0, sum = 0; x < place.width; x++) {
            sum += columns[x + span] - columns[x];
            *opacity++ = (uint8_t)min_int(sum * gain >> 16, DARKEST);
        }
    }
    return shadow;
}

static void add_to_block(GlyphMask *block, const GlyphMask *mask, const SetGlyph *glyph)
{
    Rect place = mask->place;
    place.x += glyph->x >> FINE_BITS;
    place.y += glyph->y;
    Rect shared = rect_intersection(place, block->place);
    for (int y = shared.y; y < shared.y + shared.height; y++) {
        const uint8_t *from = (const uint8_t *)(mask + 1) + (y - place.y) * place.width;
        uint8_t *to = (uint8_t *)(block + 1) + (y - block->place.y) * block->place.width;
        for (int x = shared.x; x < shared.x + shared.width; x++)
            to[x - block->place.x] = (uint8_t)min_int(to[x - block->place.x] + from[x - place.x], OPAQUE);
    }
}

const GlyphMask *typesetter_block(Typesetter *typesetter, Cache *masks, const SetText *set, const char *text)
{
    if (set->count <= LONG_TEXT_BYTES)
        return NULL;
    /* The set text is the same for any digits. */
    uint64_t hash = hash_bytes(HASH_START, text, strlen(text));
    uint32_t key[] = {cache_serial(set), (uint32_t)hash, (uint32_t)(hash >> 32)};
    GlyphMask *block = cache_find(&typesetter->long_texts, key, sizeof key);
    if (block)
        return block;
    Rect place = rect_inset((Rect){0, 0, set->width, set->height}, -set->size); /* for what overhangs */
    size_t area = (size_t)place.width * (size_t)place.height;
    if (area > LONG_CACHE_SIZE / 2 ||
        !(block = cache_add(&typesetter->long_texts, key, sizeof key, sizeof *block + area)))
        return NULL;
    block->place = place;
    memset(block + 1, 0, area);
    for (const SetGlyph *glyph = set->glyphs; glyph < set->glyphs + set->count; glyph++) {
        const GlyphMask *mask = typesetter_glyph(typesetter, masks, glyph, text, set->size);
        if (mask)
            add_to_block(block, mask, glyph);
    }
    return block;
}
