/* A double's square root and inverse. Without an FPU the C library works these out bit by bit; the integer forms here
 * give the same correctly rounded results in a tenth of the instructions. */
#pragma once

#include <math.h>

double square_root_by_integers(double value);
double inverse_by_integers(double value);

#ifdef __SOFTFP__
#define exact_square_root square_root_by_integers
#define exact_inverse inverse_by_integers
#else
#define exact_square_root sqrt
#define exact_inverse(value) (1 / (value))
#endif
