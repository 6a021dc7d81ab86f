/* For kernels whose constant arguments choose between variants, each of which must be compiled on its own. */
#pragma once

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* For the loop around a kernel, which needs every register for itself. */
#define NEVER_INLINE static __attribute__((noinline))
