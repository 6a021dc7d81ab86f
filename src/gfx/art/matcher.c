#include "gfx/art/matcher.h"

#include <limits.h>
#include <string.h>

Tone matcher_tone(const Matcher *matcher, Colour colour)
{
    int red = matcher->curve[colour.red], green = matcher->curve[colour.green], blue = matcher->curve[colour.blue];
    int light = (5 * red + 9 * green + 2 * blue) >> 4;
    return (Tone){light, (blue - light) * 9 >> 4, (red - light) * 12 >> 4};
}

void matcher_init(Matcher *matcher, const Colour *colours, int count)
{
    /* Steps between dark colours show more than sRGB allows for, and most of this picture is dark. */
    for (int value = 0; value < 256; value++)
        matcher->curve[value] = (int16_t)(2 * value + (int)square_root64((uint64_t)(value + 4) * 1280) - 71);
    matcher->count = count;
    memcpy(matcher->palette.colours, colours, (size_t)count * sizeof *colours);
    for (int index = 0; index < count; index++) {
        Tone tone = matcher_tone(matcher, colours[index]);
        int place = index;
        for (; place > 0 && matcher->tones[place - 1].light > tone.light; place--) {
            matcher->tones[place] = matcher->tones[place - 1];
            matcher->indices[place] = matcher->indices[place - 1];
        }
        matcher->tones[place] = tone;
        matcher->indices[place] = (uint8_t)index;
    }
    for (int light = 0, place = 0; light < TONE_RANGE; light++) {
        while (place < count - 1 && matcher->tones[place].light < light)
            place++;
        matcher->first_as_light[light] = (uint8_t)place;
    }
}

/* Searches outward from the same lightness, until lightness alone rules the rest out. */
static int nearest_place(const Matcher *matcher, Colour colour)
{
    Tone tone = matcher_tone(matcher, colour);
    int start = matcher->first_as_light[tone.light], best = start, least = INT_MAX;
    for (int step = 1; step >= -1; step -= 2) {
        for (int place = step > 0 ? start : start - 1; place >= 0 && place < matcher->count; place += step) {
            int light = matcher->tones[place].light - tone.light;
            if (light * light >= least)
                break;
            int distance = tone_distance(matcher->tones[place], tone);
            if (distance < least)
                least = distance, best = place;
        }
    }
    return best;
}

uint8_t matcher_nearest(const Matcher *matcher, Colour colour)
{
    return matcher->indices[nearest_place(matcher, colour)];
}

/* Three quarters of the error is made up for; chasing all of it picks far colours, which show as speckle. */
static uint8_t corrected(uint8_t value, int error)
{
    return (uint8_t)clamp_int(value + error * 3 / 4, 0, 255);
}

void matcher_dither(const Matcher *matcher, Colour colour, uint8_t phases[PHASES])
{
    int places[PHASES], red = 0, green = 0, blue = 0;
    for (int phase = 0; phase < PHASES; phase++) {
        Colour aim = {corrected(colour.red, red), corrected(colour.green, green), corrected(colour.blue, blue)};
        int place = nearest_place(matcher, aim), slot = phase;
        Colour found = matcher->palette.colours[matcher->indices[place]];
        red += colour.red - found.red;
        green += colour.green - found.green;
        blue += colour.blue - found.blue;
        for (; slot > 0 && places[slot - 1] > place; slot--)
            places[slot] = places[slot - 1];
        places[slot] = place;
    }
    for (int phase = 0; phase < PHASES; phase++)
        phases[phase] = matcher->indices[places[phase]];
}

static void pass_on(const Image *image, int x, int y, const int error[3], int sixteenths)
{
    if (x < 0 || x >= image->width || y >= image->height)
        return;
    Colour *colour = &image_at(image, x, y)->colour;
    colour->red = (uint8_t)clamp_int(colour->red + ((error[0] * sixteenths + 8) >> 4), 0, 255);
    colour->green = (uint8_t)clamp_int(colour->green + ((error[1] * sixteenths + 8) >> 4), 0, 255);
    colour->blue = (uint8_t)clamp_int(colour->blue + ((error[2] * sixteenths + 8) >> 4), 0, 255);
}

/* Rows go back and forth. A sixteenth of the error is dropped, so that a colour outside the palette cannot smear. */
void matcher_diffuse(const Matcher *matcher, const Image *image, uint8_t *indices)
{
    for (int y = 0; y < image->height; y++) {
        int ahead = y % 2 ? -1 : 1;
        for (int x = y % 2 ? image->width - 1 : 0; x >= 0 && x < image->width; x += ahead) {
            const Pixel *pixel = image_at(image, x, y);
            uint8_t index = indices[y * image->width + x] = matcher_nearest(matcher, pixel->colour);
            Colour found = matcher->palette.colours[index], wanted = pixel->alpha ? pixel->colour : found;
            int error[3] = {wanted.red - found.red, wanted.green - found.green, wanted.blue - found.blue};
            pass_on(image, x + ahead, y, error, 7);
            pass_on(image, x - ahead, y + 1, error, 3);
            pass_on(image, x, y + 1, error, 5);
        }
    }
}
