/* What the fuzz targets share. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "sim/world.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A broken promise is a finding, as a crash is. */
#define REQUIRE(condition)                                                                                             \
    ((condition) ? (void)0 : (fprintf(stderr, "%s:%d: not true: %s\n", __FILE__, __LINE__, #condition), abort()))

/* The input as a file in memory, for a parser that takes a path. It lasts until the next call. */
const char *fuzz_file(const uint8_t *data, size_t size);

/* The one world of the process, and a tick of it on a small budget. */
World *fuzz_world(void);
void fuzz_tick(void);
