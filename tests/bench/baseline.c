// For comparison only: a turn played cell by cell, in place, on the same bit-packed board.
#include "rules/board.h"

#include <string.h>

// The benchmark fills in the board, sets the move, and waits for that to be cleared.
__attribute__((used)) uint8_t baseline_bits[BOARD_MAX_BYTES];
__attribute__((used)) Board baseline_board = {.bits = baseline_bits};
__attribute__((used)) volatile Move baseline_move;

// Robots can meet only in the player's row and column.
static uint8_t crashes_in_row[BOARD_LINE_BYTES];
static uint8_t crashes_in_column[BOARD_LINE_BYTES];

static void step_robot(Board *board, Cell from) {
    if (!board_has_robot(board, from)) {
        return;
    }
    const Cell player = board->player;
    const Cell to = {
        (uint8_t)(from.row + (from.row < player.row) - (from.row > player.row)),
        (uint8_t)(from.column + (from.column < player.column) - (from.column > player.column))};
    if (board_has_robot(board, to)) {
        bits_set(to.row == player.row ? crashes_in_row : crashes_in_column,
                 to.row == player.row ? to.column : to.row);
    }
    board_set_robot(board, from, false);
    board_set_robot(board, to, true);
}

// Cells go outward from the player, so that a robot's way is clear by the time it steps.
static void step_row(Board *board, uint8_t row) {
    const uint8_t middle = board->player.column;
    for (uint8_t column = middle; column < board->columns; column++) {
        step_robot(board, (Cell){row, column});
    }
    for (uint8_t column = middle; column > 0; column--) {
        step_robot(board, (Cell){row, (uint8_t)(column - 1)});
    }
}

__attribute__((noinline, used)) static void baseline_turn(Board *board, Move move) {
    const Cell player = board->player = move_from(board->player, move);
    memset(crashes_in_row, 0, sizeof crashes_in_row);
    memset(crashes_in_column, 0, sizeof crashes_in_column);
    for (uint8_t row = player.row; row < board->rows; row++) {
        step_row(board, row);
    }
    for (uint8_t row = player.row; row > 0; row--) {
        step_row(board, (uint8_t)(row - 1));
    }
    for (uint8_t line = 0; line < board->rows || line < board->columns; line++) {
        if (bits_get(crashes_in_row, line)) {
            board_set_robot(board, (Cell){player.row, line}, false);
        }
        if (bits_get(crashes_in_column, line)) {
            board_set_robot(board, (Cell){line, player.column}, false);
        }
    }
}

int main(void) {
    for (;;) {
        if (baseline_move != MOVE_NONE) {
            baseline_turn(&baseline_board, baseline_move);
            baseline_move = MOVE_NONE;
        }
    }
}
