// Writes one page of the screen from left to right. What passes the right edge is dropped.
#ifndef CRAZY_PEN_H
#define CRAZY_PEN_H

#include "../base/flash.h"

#include <stdbool.h>
#include <stdint.h>

// False if there is no display to write on.
bool pen_begin(uint8_t page);
void pen_end(void);

void pen_put(uint8_t column);
// Leaves the columns blank up to that one.
void pen_skip_to(uint8_t x);
// These bits of each column that follows are flipped.
enum { INK_PLAIN = 0, INK_RULE = 0x10, INK_INVERTED = 0xFF };
void pen_set_ink(uint8_t flipped);
// The font's characters and spaces. % shows the value as a number, # as so many stars of three,
// and $ as the arrow of that move.
void pen_write(Text text, uint16_t value);

#endif
