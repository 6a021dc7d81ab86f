#include "bake/field.h"

static uint32_t scramble(int x, int y, int z, int seed)
{
    uint32_t bits = (uint32_t)x * 0x8da6b343u + (uint32_t)y * 0xd8163841u + (uint32_t)z * 0xcb1ab31fu +
                    (uint32_t)seed * 0x9e3779b9u;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 12) * 0x297a2d39u;
    return bits ^ bits >> 15;
}

double chance(int x, int y, int z, int seed)
{
    return scramble(x, y, z, seed) / 4294967296.0;
}

static int cell_of(double value)
{
    return (int)(value + 65536) - 65536;
}

static double soften(double share)
{
    return share * share * share * (share * (share * 6 - 15) + 10);
}

double noise(Place place, int seed)
{
    int x = cell_of(place.x), y = cell_of(place.y), z = cell_of(place.z);
    Place within = {place.x - x, place.y - y, place.z - z};
    Place far = {soften(within.x), soften(within.y), soften(within.z)};
    double sum = 0;
#pragma GCC unroll 8
    for (int corner = 0; corner < 8; corner++) {
        int right = corner & 1, above = corner >> 1 & 1, behind = corner >> 2;
        uint32_t bits = scramble(x + right, y + above, z + behind, seed);
        double slope = (int8_t)bits * (within.x - right) + (int8_t)(bits >> 8) * (within.y - above) +
                       (int8_t)(bits >> 16) * (within.z - behind);
        sum += slope * (right ? far.x : 1 - far.x) * (above ? far.y : 1 - far.y) * (behind ? far.z : 1 - far.z);
    }
    return sum / 80;
}

double fractal(Place place, int seed, int octaves, double roughness)
{
    double sum = 0, strength = 1;
    for (int octave = 0; octave < octaves; octave++) {
        sum += strength * noise(place, seed + 101 * octave);
        place = (Place){place.x * 2.03 + 0.37, place.y * 2.03 + 0.71, place.z * 2.03 + 0.19};
        strength *= roughness;
    }
    return sum;
}

Place swirl(Place place, int seed, double strength)
{
    double first = fractal(place, seed, 3, 0.5), second = fractal(place, seed + 1, 3, 0.5);
    return (Place){place.x + strength * first, place.y + strength * second, place.z + strength * (first - second) / 2};
}
