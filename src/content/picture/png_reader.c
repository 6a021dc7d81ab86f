#include <png.h>

#include "content/picture/formats.h"

static bool refuse(const PictureFile *source, const png_image *png)
{
    return error_set(source->error, source->path, 0, "the PNG file is %s (%s)",
                     feof(source->file) ? "cut short" : "damaged", png->message);
}

bool read_png(const PictureFile *source)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_stdio(&png, source->file))
        return refuse(source, &png);
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* as every picture editor means it; libpng would assume linear light */
    bool read = picture_create_image(source, png.width, png.height) &&
                (png_image_finish_read(&png, NULL, source->image->pixels, 0, NULL) || refuse(source, &png));
    png_image_free(&png);
    return read;
}
