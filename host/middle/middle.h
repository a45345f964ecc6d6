// The game for every front end: it takes a player's action, and scene.h then says what to show.
// It knows no terminal and no POSIX, and waits for nothing but the chip.
#ifndef CRAZY_MIDDLE_H
#define CRAZY_MIDDLE_H

#include "requests.h"

#include <stdio.h>

// Reads the game of a chip that has been greeted.
Reply middle_start(Middle *middle);
// One that the mode does not offer counts as ACTION_NONE. While a solution is replayed, any action
// but its step only stops it.
void middle_act(Middle *middle, Action action);
// The board and the moves played, as the console's export writes them. It needs no chip.
void middle_export(Middle *middle, FILE *file);

#endif
