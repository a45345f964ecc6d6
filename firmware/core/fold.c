#include "fold.h"

#include <string.h>

// The two starting lines that a turn folds in on one axis. One past an edge is empty; before
// the first line its number has wrapped to more than 150, so one comparison finds both cases.
typedef struct {
    uint8_t first;
    uint8_t second;
} Crease;

// The band grows by two lines on the side that the player moves to, or else by one on each.
static inline Crease crease(uint8_t from, uint8_t to, uint8_t turns) {
    const uint8_t before = (uint8_t)(from - turns - 1);
    const uint8_t after = (uint8_t)(from + turns + 1);
    if (to < from) {
        return (Crease){before, (uint8_t)(before - 1)};
    }
    if (to > from) {
        return (Crease){after, (uint8_t)(after + 1)};
    }
    return (Crease){before, after};
}

// Three lines merge, eight cells at once. A robot lives on only where it arrives alone.
static inline uint8_t exactly_one(uint8_t a, uint8_t b, uint8_t c) {
    return (uint8_t)((a ^ (b | c)) & ~(b & c));
}

// Gathers one column's bits from eight rows of its strip. Unrolled, it takes 5 cycles a cell.
static inline __attribute__((always_inline)) uint8_t read_column(const uint8_t *rows,
                                                                 uint8_t mask) {
    uint8_t bits = 0;
#define GATHER(row)                         \
    if ((uint8_t)(rows[row] & mask) != 0) { \
        bits |= 1 << (row);                 \
    }
    GATHER(0)
    GATHER(1) GATHER(2) GATHER(3) GATHER(4) GATHER(5) GATHER(6) GATHER(7)
#undef GATHER
        return bits;
}

static void merge_rows(const Board *board, uint8_t *line, Crease rows) {
    const uint8_t height = board->rows;
    const uint8_t *strip = board->bits;
    for (uint8_t left = BYTES_FOR(board->columns); left > 0; left--) {
        const uint8_t first = rows.first < height ? strip[rows.first] : 0;
        const uint8_t second = rows.second < height ? strip[rows.second] : 0;
        *line = exactly_one(*line, first, second);
        line++;
        strip += height;
    }
}

static void merge_columns(const Board *board, uint8_t *line, Crease columns) {
    const bool has_first = columns.first < board->columns;
    const bool has_second = columns.second < board->columns;
    const uint8_t *first_rows = board_strip(board, has_first ? columns.first : 0);
    const uint8_t *second_rows = board_strip(board, has_second ? columns.second : 0);
    const uint8_t first_mask = bits_mask(columns.first);
    const uint8_t second_mask = bits_mask(columns.second);
    for (uint8_t left = BYTES_FOR(board->rows); left > 0; left--) {
        const uint8_t first = has_first ? read_column(first_rows, first_mask) : 0;
        const uint8_t second = has_second ? read_column(second_rows, second_mask) : 0;
        *line = exactly_one(*line, first, second);
        line++;
        first_rows += 8;
        second_rows += 8;
    }
}

void fold_start(const Board *board, Position *position) {
    memset(position, 0, sizeof *position);
    position->player = board->player;
    merge_rows(board, position->lines, (Crease){board->player.row, UINT8_MAX});
    merge_columns(board, position->lines + fold_column_offset(board),
                  (Crease){board->player.column, UINT8_MAX});
}

// Whether a column that is being folded in brings a robot to the player: one in the player's
// row, or one where it crosses the two rows that are being folded in.
static inline bool column_catches(const Board *board, const Position *position, uint8_t column,
                                  Crease rows) {
    return column < board->columns && (bits_get(position->lines, column) ||
                                       board_has_robot(board, (Cell){rows.first, column}) ||
                                       board_has_robot(board, (Cell){rows.second, column}));
}

// Whether a row that is being folded in has a robot in the player's column.
static inline bool row_catches(const Board *board, const Position *position, uint8_t row) {
    return row < board->rows && bits_get(position->lines + fold_column_offset(board), row);
}

Step fold_check(const Board *board, const Position *position, Move move) {
    const Cell from = position->player;
    const Cell to = move_from(from, move);
    if (!board_holds(board, to)) {
        return STEP_OFF_BOARD;
    }
    const Crease rows = crease(from.row, to.row, position->turns);
    const Crease columns = crease(from.column, to.column, position->turns);
    const bool caught = row_catches(board, position, rows.first) ||
                        row_catches(board, position, rows.second) ||
                        column_catches(board, position, columns.first, rows) ||
                        column_catches(board, position, columns.second, rows);
    return caught ? STEP_CAUGHT : STEP_SAFE;
}

void fold_turn(const Board *board, Position *position, Move move) {
    const Cell from = position->player;
    const Cell to = move_from(from, move);
    position->player = to;
    if (position->turns < BOARD_MAX_SIDE) {
        const uint8_t turns = position->turns++;
        merge_rows(board, position->lines, crease(from.row, to.row, turns));
        merge_columns(board, position->lines + fold_column_offset(board),
                      crease(from.column, to.column, turns));
    }
}

static uint8_t unfold(uint8_t line, uint8_t player, uint8_t turns) {
    return (uint8_t)(line < player ? line - turns : line + turns);
}

Cell fold_origin(const Position *position, Cell cell) {
    return (Cell){unfold(cell.row, position->player.row, position->turns),
                  unfold(cell.column, position->player.column, position->turns)};
}

bool fold_has_robot(const Board *board, const Position *position, Cell cell) {
    if (!board_holds(board, cell) || cell_equals(cell, position->player)) {
        return false;
    }
    const Cell origin = fold_origin(position, cell);
    if (cell.row == position->player.row) {
        return origin.column < board->columns && bits_get(position->lines, origin.column);
    }
    if (cell.column == position->player.column) {
        return row_catches(board, position, origin.row);
    }
    return board_has_robot(board, origin);
}
