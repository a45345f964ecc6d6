// The flow of the game. Whatever a player asks for, through the console or the link, is decided
// here, and comes back as a plain result: a GameStatus, an Advice or a Fault. Nothing here prints.
//
// A session is not cleared by a reset. session_start keeps whatever of it is still valid.
#ifndef CRAZY_SESSION_H
#define CRAZY_SESSION_H

#include "../../config.h"
#include "../parse/sea_parser.h"
#include "../puzzle/advice.h"
#include "../rules/judge.h"
#include "../state/arena.h"
#include "../state/store.h"
#include "status.h"

typedef struct {
    Outcome outcome; // of the game in play, when it was last opened or moved
    Store store;
    // What would be too large for the stack. Each is good only until the next is used.
    union {
        struct {
            Game game; // after session_open
            union {
                GameStatus status;
                Advice advice;
            };
        };
        struct {
            union {
                Judge judge; // of a board in the arena
                SeaParser sea_parser;
            };
            uint32_t problem_check; // of the link's board or sea: see link/check.h
        };
        Draft draft;    // of a level or puzzle
        Progress saved; // at a start
    };
    // From here on it outlives a reset. A bootloader overwrites low RAM, so this comes last.
    Progress progress;
    History puzzle_moves; // of the level or puzzle
    History loaded_moves;
    uint8_t puzzle_pairs[HISTORY_BYTES(LAYOUT_MAX_COLUMNS)]; // no game outlasts its board's side
    uint8_t loaded_pairs[HISTORY_BYTES(HISTORY_MAX)];
    Arena arena;
} Session;

void session_start(Session *session);

// ---- A level, a puzzle or a loaded board: session.c. These evict a run.

// Opens it. It stays good until another function here is called.
Game *session_open(Session *session);
PlayMode session_mode(const Session *session);
// Opens it too.
const GameStatus *session_status(Session *session);
// A move in the open game. The guard, if it is on and `guarded`, refuses a fatal one.
bool session_move(Session *session, Move move, bool guarded, Fault *fault);
// Undoes or redoes up to so many moves. False if there is not even one.
bool session_step(Session *session, uint16_t count, bool forward, Fault *fault);
// NULL if the game is won already.
const Advice *session_advise(Session *session, AdviceKind kind, Fault *fault);

// ---- The arcade: arcade_mode.c

// Opens the run. NULL unless that is the game in play.
Run *session_open_run(Session *session);
static ALWAYS_INLINE Run *session_run(Session *session) {
    return CRAZY_ARCADE ? session_open_run(session) : NULL;
}
bool session_start_run(Session *session, uint16_t seed, Fault *fault);
// A Move, ARCADE_TELEPORT or ARCADE_WAIT.
bool session_act(Session *session, uint8_t action, Fault *fault);

// ---- Any game: session.c and checkpoint.c

bool session_has_guard(const Session *session);
void session_set_guard(Session *session, bool on);
// These two are for a run, or else the open game.
Tile session_tile(Session *session, Cell cell);
Cell session_player(Session *session);

// It holds for up to CHECKPOINT_MOVES moves, with nothing else done in between.
enum { CHECKPOINT_MOVES = 6 };
typedef struct {
    uint8_t played;
    uint8_t length;
    Move undone[CHECKPOINT_MOVES];
} Checkpoint;
void session_checkpoint(Session *session, Checkpoint *checkpoint);
void session_roll_back(Session *session, const Checkpoint *checkpoint);

// ---- Going to another game: choose.c

bool session_choose_level(Session *session, uint16_t level, Fault *fault);
// False also if it was cancelled, which is no fault.
bool session_make_puzzle(Session *session, Grade grade, uint16_t seed, Fault *fault);
// Starts an empty board in the arena, with no loaded_moves.
void session_begin_board(Session *session, Tenant tenant, uint8_t rows, uint8_t columns);
// Plays that board, after its loaded_moves. False if one of them cannot be played.
bool session_load(Session *session, Fault *fault);
// Goes back to the level or puzzle from before a loaded board or a run, as it was left.
void session_leave_loaded(Session *session);
// Goes back to the place in the campaign, from any game.
void session_resume_campaign(Session *session);
// Forgets all progress, and goes to the first level.
void session_erase(Session *session);

static inline void session_save(Session *session) {
    store_save(&session->store, &session->progress);
}

#endif
