#include "game.h"

#include "survey.h"

static void count_robots(Game *game) {
    game->robots = survey_count(game->board, &game->position);
    if (game->robots == 0) {
        game->outcome = OUTCOME_WON;
    }
}

static void play(Game *game, Move move) {
    if (fold_turn(game->board, &game->position, move) != STEP_SAFE) {
        game->outcome = OUTCOME_LOST;
    }
}

void game_position_after(const Game *game, uint8_t moves, Position *position) {
    fold_start(game->board, position);
    for (uint8_t index = 0; index < moves; index++) {
        fold_turn(game->board, position, history_move(game->history, index));
    }
}

void game_open(Game *game, const Board *board, History *history) {
    game->board = board;
    game->history = history;
    game->outcome = OUTCOME_PLAYING;
    fold_start(board, &game->position);
    for (uint8_t index = 0; index < history->played; index++) {
        play(game, history_move(history, index));
    }
    count_robots(game);
}

bool game_move(Game *game, Move move, Fault *fault) {
    if (game->outcome != OUTCOME_PLAYING) {
        return fault_set(fault, FAULT_GAME_OVER);
    }
    if (fold_check(game->board, &game->position, move) == STEP_OFF_BOARD) {
        return fault_set_value(fault, FAULT_OFF_BOARD, (uint16_t)(game->history->played + 1));
    }
    history_add(game->history, move);
    play(game, move);
    count_robots(game);
    return true;
}

Move game_last_move(const Game *game) {
    const uint8_t played = game->history->played;
    return played > 0 ? history_move(game->history, (uint8_t)(played - 1)) : MOVE_NONE;
}

Cell game_player(const Game *game) {
    const Cell player = game->position.player;
    return game->outcome == OUTCOME_LOST ? move_from(player, game_last_move(game)) : player;
}

bool game_adopt(Game *game, const Board *board, History *history, Fault *fault) {
    const uint8_t played = history->played;
    history->played = 0;
    game_open(game, board, history);
    uint8_t kept = 0;
    bool whole = true;
    for (; kept < history->length && kept < HISTORY_MAX && game->outcome == OUTCOME_PLAYING;
         kept++) {
        const Move move = history_move(history, kept);
        if (move < MOVE_FIRST || move > MOVE_LAST ||
            fold_check(board, &game->position, move) == STEP_OFF_BOARD) {
            whole = fault_set_value(fault, FAULT_OFF_BOARD, (uint16_t)(kept + 1));
            break;
        }
        play(game, move);
        count_robots(game);
    }
    history->length = kept;
    history->played = played < kept ? played : kept;
    game_open(game, board, history);
    return whole;
}
