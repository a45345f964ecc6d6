#include "pen.h"

#include "../devices/screen.h"
#include "../state/progress.h"
#include "font.h"

// These belong to the page that is on its way to the display.
static uint8_t at;
static uint8_t ink;

bool pen_begin(uint8_t page) {
    at = 0;
    ink = INK_PLAIN;
    return screen_begin_page(page);
}

void pen_end(void) {
    pen_skip_to(SCREEN_WIDTH);
    screen_end_page();
}

NO_INLINE void pen_put(uint8_t column) {
    if (at < SCREEN_WIDTH) {
        at++;
        screen_put(column ^ ink);
    }
}

NO_INLINE void pen_skip_to(uint8_t x) {
    while (at < x) {
        pen_put(0);
    }
}

void pen_set_ink(uint8_t flipped) {
    ink = flipped;
}

static NO_INLINE void put_glyph(char c) {
    const FLASH uint8_t *columns = font_glyph(c);
    for (uint8_t left = GLYPH_COLUMNS; left > 0 && *columns != 0; left--) {
        pen_put(*columns++);
    }
    pen_put(0);
}

static void put_number(uint16_t number) {
    for (uint16_t place = 10000; place > 0; place /= 10) {
        if (number >= place || place == 1) {
            put_glyph((char)('0' + number / place % 10));
        }
    }
}

NO_INLINE void pen_write(Text text, uint16_t value) {
    for (char c; (c = *text++) != '\0';) {
        if (c == ' ') {
            pen_put(0);
            pen_put(0);
        } else if (c == '%') {
            put_number(value);
        } else if (c == '#') {
            for (uint8_t star = 0; star < MOST_STARS; star++) {
                put_glyph(star < (uint8_t)value ? GLYPH_STAR : GLYPH_NO_STAR);
            }
        } else {
            put_glyph((char)(c == '$' ? GLYPH_ARROWS + (uint8_t)value : c));
        }
    }
}
