// Finds where on a level a hint has the most to search.
#ifndef CRAZY_WORST_HINT_H
#define CRAZY_WORST_HINT_H

#include <stdint.h>

// The moves that lead there, from format(). It tries every position that can be reached. In one
// that cannot be won, a hint also searches each earlier one back to the last that could.
char *worst_hint_moves(uint8_t level);

#endif
