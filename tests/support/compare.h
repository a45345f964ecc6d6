// Sets the core's fold beside the plain model.
#ifndef CRAZY_COMPARE_H
#define CRAZY_COMPARE_H

#include "model.h"
#include "rules/fold.h"

// `board->bits` must have room.
void compare_make_board(Board *board, const Model *model);
Step compare_step(ModelResult result);
// Whether the player, every cell and the count of robots are the same.
bool compare_position(const Board *board, const Position *position, const Model *model);
// Plays a game both ways, comparing after every turn. Returns the turns with a robot alive.
int compare_game(const Model *start, const char *moves, uint64_t seed);

#endif
