#include "game.h"

#include "../base/platform.h"
#include "collisions.h"

static void scan_position(Game *game) {
    platform_keep_alive(); // a line of moves on a large board takes many
    scan_robots(&game->scan, game->board, &game->position);
    if (game->scan.robots == 0) {
        game->outcome = OUTCOME_WON;
    }
}

static NO_INLINE void play(Game *game, Move move) {
    game->before = game->position;
    if (fold_turn(game->board, &game->position, move) != STEP_SAFE) {
        game->outcome = OUTCOME_LOST;
    }
}

void game_go_to(Game *game, uint8_t moves) {
    game->outcome = OUTCOME_PLAYING;
    game->before.turns = 0;
    fold_start(game->board, &game->position);
    for (uint8_t index = 0; index < moves; index++) {
        play(game, history_move(game->history, index));
    }
    scan_position(game);
}

NO_INLINE void game_open(Game *game, const Board *board, History *history) {
    game->board = board;
    game->history = history;
    game_go_to(game, history->played);
}

static bool refuse_fatal(const Game *game, Move move, Fault *fault) {
    if (scan_safe_moves(game->board, &game->position) == 0) {
        return fault_set(fault, FAULT_TRAPPED);
    }
    Move side = MOVE_FIRST;
    for (Neighbours catchers = collisions_catchers(game->board, &game->position, move);
         (catchers & 1) == 0; catchers >>= 1) {
        side++;
    }
    const Cell robot = move_from(move_from(game->position.player, move), side);
    fault->values[2] = (uint16_t)(robot.column + 1);
    return fault_set_values(fault, FAULT_FATAL, move, (uint16_t)(robot.row + 1));
}

// It stays a function of its own, as the place for a debugger to stop at each move.
NO_INLINE bool game_move(Game *game, Move move, bool guard, Fault *fault) {
    if (game->outcome != OUTCOME_PLAYING) {
        return fault_set(fault, game->outcome == OUTCOME_WON ? FAULT_WON : FAULT_LOST);
    }
    const Step step = fold_check(game->board, &game->position, move);
    if (step == STEP_OFF_BOARD) {
        return fault_set_value(fault, FAULT_OFF_EDGE, move);
    }
    if (step == STEP_CAUGHT && guard) {
        return refuse_fatal(game, move, fault);
    }
    history_add(game->history, move);
    play(game, move);
    scan_position(game);
    return true;
}

Cell game_player(const Game *game) {
    const Cell player = game->position.player;
    if (game->outcome != OUTCOME_LOST) {
        return player;
    }
    return move_from(player, history_move(game->history, (uint8_t)(game->history->played - 1)));
}

bool game_crashed(const Game *game, Cell cell) {
    return game->before.turns != game->position.turns &&
           collisions_crashed(game->board, &game->before, game->position.player, cell);
}

// Each move is written back to where it was read from.
bool game_adopt(Game *game, const Board *board, History *history, Fault *fault) {
    const uint8_t unchecked = history->length;
    history_clear(history);
    game_open(game, board, history);
    while (history->length < unchecked && game->outcome == OUTCOME_PLAYING) {
        if (!game_move(game, history_move(history, history->length), false, fault)) {
            return fault_set_value(fault, FAULT_OFF_BOARD, (uint8_t)(history->length + 1));
        }
    }
    return true;
}
