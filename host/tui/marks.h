// The signs on the board. One table draws them and explains them.
#ifndef CRAZY_MARKS_H
#define CRAZY_MARKS_H

#include "../middle/cells.h"
#include "screen.h"

// For the kinds that are explained: a word, and a sentence that names the colour.
const char *marks_name(MarkKind kind);
const char *marks_meaning(MarkKind kind);
// Fills a cell that is `zoom` lines high. `odd` is its place on the chequered floor.
void marks_draw(int y, int x, int zoom, Mark mark, bool odd);
// Two columns wide, for a legend.
void marks_draw_sample(int y, int x, MarkKind kind);

#endif
