#include "session.h"

#include <string.h>

// With the time to print, an answer then comes within 2 s.
enum { ADVICE_MS = 1600 };

static NO_INLINE void open_game(Session *session, History *history) {
    game_open(&session->game, &session->arena.board, history);
    session->outcome = session->game.outcome;
}

void session_start(Session *session) {
    session->puzzle_moves.room = LAYOUT_MAX_COLUMNS;
    session->puzzle_moves.pairs = session->puzzle_pairs;
    session->loaded_moves.room = LOADED_MOVES;
    session->loaded_moves.pairs = session->loaded_pairs;
    const bool outlived = store_open(&session->store, &session->progress, &session->saved);
    if (!outlived || !history_is_valid(&session->puzzle_moves)) {
        history_clear(&session->puzzle_moves);
    }
    if (!history_is_valid(&session->loaded_moves)) {
        history_clear(&session->loaded_moves);
    }
    arena_start(&session->arena, outlived);
    if (session_mode(session) == PLAY_LOADED) {
        open_game(session, &session->loaded_moves);
    }
    session_resume(session);
}

NO_INLINE void session_resume(Session *session) {
    Arena *arena = &session->arena;
    if (!arena_holds(arena, ARENA_LEVEL) && !arena_holds(arena, ARENA_LOADED) &&
        !arena_holds(arena, ARENA_ARCADE)) {
        layout_draw(&session->progress.layout, arena_lend_board(arena, ARENA_LEVEL));
        open_game(session, &session->puzzle_moves);
    }
}

static void save(Session *session) {
    store_save(&session->store, &session->progress);
}

// Only a puzzle's first win counts.
static bool count_puzzle(Progress *progress, uint8_t stars) {
    if ((progress->flags & PROGRESS_COUNTED) != 0) {
        return false;
    }
    progress->flags |= PROGRESS_COUNTED;
    progress->puzzles_won[progress->grade - GRADE_EASY]++;
    progress->streak = stars == MOST_STARS ? (uint16_t)(progress->streak + 1) : 0;
    if (progress->streak > progress->best_streak) {
        progress->best_streak = progress->streak;
    }
    return true;
}

// Winning the last level forgets the hints on the others, so that every star can still be won.
static bool count_level(Progress *progress, uint8_t stars) {
    const uint8_t level = (uint8_t)progress->level;
    if (level == LEVEL_COUNT) {
        memset(progress->helped_levels, 0, sizeof progress->helped_levels);
    }
    return progress_raise_stars(progress, level, stars) || level == LEVEL_COUNT;
}

static NO_INLINE void record_win(Session *session) {
    GameStatus status;
    session_status(session, &status);
    if (status.mode != PLAY_LOADED &&
        (status.mode == PLAY_LEVEL ? count_level(&session->progress, status.stars)
                                   : count_puzzle(&session->progress, status.stars))) {
        save(session);
    }
}

// A run is among the scores as soon as it is good enough, so however it ends, nothing is lost.
static void record_run(Session *session) {
    const ArcadeRun *run = session_run(session);
    if (progress_raise_score(&session->progress, (Score){run->score, run->seed})) {
        save(session);
    }
    arena_hand_over(&session->arena, ARENA_ARCADE);
}

bool session_move(Session *session, uint8_t action, bool guarded, Fault *fault) {
    const bool guard = session_has_guard(session);
    if (session_in_arcade(session)) {
        if (!arcade_act(&session->arena.kept_run.run, action, guard, fault)) {
            return false;
        }
        record_run(session);
        return true;
    }
    if (action > MOVE_LAST) {
        return fault_set(fault, FAULT_ONLY_IN_ARCADE);
    }
    if (!game_move(&session->game, action, guarded && guard, fault)) {
        return false;
    }
    session->outcome = session->game.outcome;
    if (session->outcome == OUTCOME_WON) {
        record_win(session);
    }
    return true;
}

NO_INLINE void session_go_to(Session *session, uint8_t moves) {
    session->game.history->played = moves;
    open_game(session, session->game.history);
}

bool session_step(Session *session, uint16_t count, bool forward, Fault *fault) {
    const History *history = session->game.history;
    const uint8_t played = history->played;
    const uint8_t most = (uint8_t)(forward ? history->length - played : played);
    if (most == 0) {
        return fault_set(fault, forward ? FAULT_NO_REDO : FAULT_NO_UNDO);
    }
    const uint8_t steps = (uint8_t)(count < most ? count : most);
    session_go_to(session, (uint8_t)(forward ? played + steps : played - steps));
    return true;
}

static void set_flag(Session *session, uint8_t flag, bool set) {
    if (((session->progress.flags & flag) != 0) != set) {
        session->progress.flags ^= flag;
        save(session);
    }
}

void session_set_guard(Session *session, bool on) {
    set_flag(session, PROGRESS_GUARD_OFF, !on);
}

bool session_advise(Session *session, AdviceKind kind, Advice *advice, Fault *fault) {
    Game *game = &session->game;
    if (game->outcome == OUTCOME_WON) {
        return fault_set(fault, FAULT_WON);
    }
    Solver *solver = arena_lend_solver(&session->arena, board_bytes(game->board));
    if (solver != NULL) {
        solver->budget = SIZE_MAX;
        solver->timed = true;
        solver->deadline = (uint16_t)(platform_millis() + ADVICE_MS);
    }
    advice_find(advice, solver, game, kind);
    open_game(session, game->history);
    if ((advice->code == ADVICE_HINT || advice->code == ADVICE_SOLUTION) &&
        session_mode(session) != PLAY_LOADED) {
        set_flag(session, PROGRESS_HELPED, true);
    }
    return true;
}
