// The board, with its figures and the sign on the right.
#ifndef CRAZY_DRAW_GAME_H
#define CRAZY_DRAW_GAME_H

#include "view.h"

void draw_game(const View *view, uint8_t page);

#endif
