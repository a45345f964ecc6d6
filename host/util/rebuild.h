// Plays a string of moves with the core's own rules.
#ifndef CRAZY_REBUILD_H
#define CRAZY_REBUILD_H

#include "rules/game.h"

#include <stddef.h>

// The game points into it, so it must not be copied.
typedef struct {
    Board board;
    uint8_t pairs[HISTORY_BYTES(HISTORY_MAX)];
    History history;
    Game game;
} Rebuilt;

// Plays the first `count` of the digits, up to the game's end. False if one leaves the board.
bool rebuild_game(Rebuilt *rebuilt, Board start, const char *moves, size_t count, Fault *fault);

#endif
