// Capitals, digits and a few signs, six pixels high in a page of eight.
#ifndef CRAZY_FONT_H
#define CRAZY_FONT_H

#include "../base/flash.h"
#include "../rules/move.h"

enum {
    GLYPH_COLUMNS = 5,
    GLYPH_ARROWS = '&', // plus a Move. That of MOVE_STAY is '+', and stands for a click.
    GLYPH_STAR = ':',
    GLYPH_NO_STAR = ';',
};

const FLASH uint8_t *font_glyph(char c);

#endif
