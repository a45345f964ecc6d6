// What the player can do in the full-screen game.
#ifndef CRAZY_ACTIONS_H
#define CRAZY_ACTIONS_H

#include "seat.h"

void actions_move(Seat *seat, Move move);
// Any but ACTION_QUIT.
void actions_do(Seat *seat, Action action);

#endif
