/* What the readers of the picture formats share. */
#pragma once

#include "content/picture/reader.h"

typedef struct {
    FILE *file;
    const char *path;
    int enough;
    Image *image; /* freed by the caller if reading fails */
    Error *error;
} Reading;

bool read_png(const Reading *reading);
bool read_jpeg(const Reading *reading);
bool read_bmp(const Reading *reading);

/* Both fill in the error. */
bool reading_allows_size(const Reading *reading, int64_t width, int64_t height);
bool reading_create_image(const Reading *reading, int64_t width, int64_t height);
