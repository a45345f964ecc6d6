// What a display shows.
#ifndef CRAZY_PICTURE_H
#define CRAZY_PICTURE_H

#include <stdint.h>

enum { PICTURE_WIDTH = 128, PICTURE_HEIGHT = 64, PICTURE_DARK = 0, PICTURE_LIT = 255 };

// From the top left. Each pixel is dark or lit.
typedef struct {
    uint8_t pixels[PICTURE_HEIGHT][PICTURE_WIDTH];
} Picture;

#endif
