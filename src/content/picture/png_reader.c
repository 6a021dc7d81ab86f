#include <png.h>

#include "content/picture/formats.h"

static bool refuse(const Reading *reading, const png_image *png)
{
    return error_set(reading->error, reading->path, 0, "the PNG file is %s (%s)",
                     feof(reading->file) ? "cut short" : "damaged", png->message);
}

bool read_png(const Reading *reading)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_stdio(&png, reading->file))
        return refuse(reading, &png);
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* as every picture editor means it; libpng would assume linear light */
    bool read = reading_create_image(reading, png.width, png.height) &&
                (png_image_finish_read(&png, NULL, reading->image->pixels, 0, NULL) || refuse(reading, &png));
    png_image_free(&png);
    return read;
}
