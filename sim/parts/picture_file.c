#include "picture_file.h"

#include <png.h>

static png_image image; // holds the last message

const char *picture_file_save(const char *path, const Picture *picture) {
    image = (png_image){.version = PNG_IMAGE_VERSION,
                        .width = PICTURE_WIDTH,
                        .height = PICTURE_HEIGHT,
                        .format = PNG_FORMAT_GRAY};
    return png_image_write_to_file(&image, path, 0, picture->pixels, 0, NULL) ? NULL
                                                                              : image.message;
}

const char *picture_file_load(const char *path, Picture *picture) {
    image = (png_image){.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&image, path)) {
        return image.message;
    }
    if (image.width != PICTURE_WIDTH || image.height != PICTURE_HEIGHT) {
        png_image_free(&image);
        return "a picture has 128 by 64 pixels";
    }
    image.format = PNG_FORMAT_GRAY;
    if (!png_image_finish_read(&image, &(png_color){0}, picture->pixels, 0, NULL)) {
        return image.message;
    }
    for (size_t y = 0; y < PICTURE_HEIGHT; y++) {
        for (size_t x = 0; x < PICTURE_WIDTH; x++) {
            uint8_t *pixel = &picture->pixels[y][x];
            *pixel = *pixel > PICTURE_LIT / 2 ? PICTURE_LIT : PICTURE_DARK;
        }
    }
    return NULL;
}
