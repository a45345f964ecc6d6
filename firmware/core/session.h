// Which game is in play, and who has the arena: the one block of RAM that is large enough for a
// 100x100 board. A puzzle is drawn into it again whenever something else has used it. A loaded
// board exists nowhere else, so it gives way for good.
#ifndef CRAZY_SESSION_H
#define CRAZY_SESSION_H

#include "game.h"
#include "layout.h"
#include "shark.h"

typedef enum {
    ARENA_FREE,
    ARENA_LOADED,  // a loaded board, which is the game in play
    ARENA_FILLING, // a board that the link is sending
    ARENA_JUDGING, // that board, whole, under the link's judge
    ARENA_SEA,     // the link's sea
} ArenaUse;

typedef struct {
    ArenaUse use;
    bool gave_way; // a loaded board did, and that is yet to be said
    Board board;
    Layout layout;
    History puzzle_moves;
    History loaded_moves;
    union {
        uint8_t bytes[BOARD_MAX_BYTES];
        Sea sea;
    } arena;
} Session;

void session_start(Session *session);
// Opens the game in play. It stays good until the arena is claimed.
void session_open(Session *session, Game *game);
// The moves of the game in play.
History *session_history(Session *session);
// Takes the arena for a problem.
void session_claim(Session *session, ArenaUse use);
// Makes the arena's board, with loaded_moves, the game in play. False if a move cannot be played.
bool session_load(Session *session, Fault *fault);

#endif
