/* 1 / r^3 from r^2, without a division or a root: 2^28 * u^-1.5 for u from 1/4 to 1, given as u * 2^32. */
#pragma once

#include "base/integer.h"

enum { INVERSE_CUBE_PIECES = 256, FIRST_PIECE = 64, PIECE_FRACTION_BITS = 6 };

/* constant - t * (linear - t * (square - t * cube)) for t from 0 to 1; all but the first have PIECE_FRACTION_BITS. */
typedef struct {
    uint32_t constant, linear, square, cube;
} CubicPiece;

/* Those before FIRST_PIECE are unused, and save a subtraction. Hidden, so that position-independent code needs no
 * look-up to find it. */
extern const CubicPiece inverse_cube_pieces[INVERSE_CUBE_PIECES] __attribute__((visibility("hidden")));

/* `degree` is a constant. The relative error is below 5e-4 for 1, 9e-6 for 2 and 4e-9 for 3. */
static inline int32_t inverse_cube(uint32_t u, int degree)
{
    const CubicPiece *piece = &inverse_cube_pieces[u >> 24];
    uint32_t t = u << 8;
    uint32_t square = piece->square - (degree > 2 ? high_product(t, piece->cube) : 0);
    uint32_t linear = piece->linear - (degree > 1 ? high_product(t, square) : 0);
    return (int32_t)(piece->constant - (high_product(t, linear) >> PIECE_FRACTION_BITS));
}
