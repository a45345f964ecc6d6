// The flow of the game. Whatever a player asks for, through the console or the link, is decided
// here, and comes back as a plain result: a GameStatus, an Advice or a Fault. Nothing here prints.
//
// One game is in play, and session_mode says of which kind. A function that takes a const Session
// changes nothing. Only those under "Going to another game" change the mode, and a problem
// that takes the arena from a run or a loaded board.
//
// A session is not cleared by a reset. session_start keeps whatever of it is still valid.
#ifndef CRAZY_SESSION_H
#define CRAZY_SESSION_H

#include "../../config.h"
#include "../puzzle/advice.h"
#include "../rules/judge.h"
#include "../state/arena.h"
#include "../state/store.h"
#include "status.h"

enum { LOADED_MOVES = KNOWS_PROBLEMS ? HISTORY_MAX : 1 };

typedef struct {
    Outcome outcome; // of `game`, also while a problem has its place
    Store store;
    // What goes with the arena's use.
    union {
        Game game; // ARENA_LEVEL and ARENA_LOADED
        struct {   // ARENA_JUDGED and ARENA_SEA, or the console's problem
            Judge judge;
            uint32_t problem_check; // see link/check.h
        };
        Draft draft;    // within a choice of a level or puzzle
        Progress saved; // within session_start
    };
    // From here on it outlives a reset. A bootloader overwrites low RAM, so this comes last.
    Progress progress;
    History puzzle_moves; // of the level or puzzle
    History loaded_moves;
    uint8_t puzzle_pairs[HISTORY_BYTES(LAYOUT_MAX_COLUMNS)]; // no game outlasts its board's side
    uint8_t loaded_pairs[HISTORY_BYTES(LOADED_MOVES)];
    Arena arena;
} Session;

void session_start(Session *session);
// A problem borrows the game's memory. Before a front end plays or shows the game again, this
// brings it back, and the problem is gone.
void session_resume(Session *session);

// ---- Questions: queries.c. The last three need the game, so session_resume after a problem.

PlayMode session_mode(const Session *session);
Outcome session_outcome(const Session *session);
bool session_has_guard(const Session *session);
Tile session_tile(const Session *session, Cell cell);
Cell session_player(const Session *session);
// Of a run, it gives only the mode.
void session_status(const Session *session, GameStatus *status);

// The one test of this part's switch. It is inline, so that every caller learns of it.
static ALWAYS_INLINE bool session_in_arcade(const Session *session) {
    return CRAZY_ARCADE && arena_holds(&session->arena, ARENA_ARCADE);
}
// In the arcade.
static inline const ArcadeRun *session_run(const Session *session) {
    return &session->arena.kept_run.run;
}

// ---- Playing: session.c

// A Move; or in the arcade also ARCADE_TELEPORT or ARCADE_WAIT. The guard, if it is on, refuses a
// fatal move, unless that is not `guarded` and not in the arcade.
bool session_move(Session *session, uint8_t action, bool guarded, Fault *fault);
void session_set_guard(Session *session, bool on);

// These three are not for the arcade.

// Undoes or redoes moves, until so many of the history are played.
void session_go_to(Session *session, uint8_t moves);
// Undoes or redoes up to so many moves. False if there is not even one.
bool session_step(Session *session, uint16_t count, bool forward, Fault *fault);
// False if the game is won already. A list in the advice holds until the next search.
bool session_advise(Session *session, AdviceKind kind, Advice *advice, Fault *fault);

// ---- Going to another game: choose.c

bool session_choose_level(Session *session, uint16_t level, Fault *fault);
// False also if it was cancelled, which is no fault.
bool session_make_puzzle(Session *session, Grade grade, uint16_t seed, Fault *fault);
bool session_start_arcade(Session *session, uint16_t seed, Fault *fault);
// Starts an empty board in the arena, with no loaded_moves.
void session_begin_board(Session *session, ArenaUse use, uint8_t rows, uint8_t columns);
// Plays that board, after its loaded_moves. False if one of them cannot be played.
bool session_load(Session *session, Fault *fault);
// As session_resume, but a run gives way too.
void session_leave_arcade(Session *session);
// Goes back to the level or puzzle from before a loaded board or a run, as it was left.
void session_leave_loaded(Session *session);
// Goes back to the place in the campaign, from any game.
void session_resume_campaign(Session *session);
// Forgets all progress, and goes to the first level.
void session_erase(Session *session);

#endif
