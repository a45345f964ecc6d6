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
// What follows is dark on light, or light on dark again.
void pen_invert(bool inverted);
// The font's characters and spaces. % shows the value as a number, # as so many stars of three,
// and $ as the arrow of that move.
void pen_write(Text text, uint16_t value);

#endif
