// What each cell of the board shows: the chip's tiles, the aids over them, and the last turn.
#ifndef CRAZY_CELLS_H
#define CRAZY_CELLS_H

#include "state.h"

typedef enum {
    MARK_PLAYER,
    MARK_ROBOT,
    MARK_LANDING,
    MARK_STRANDED,
    MARK_CRASH,
    MARK_WRECK,
    MARK_FATAL,
    MARK_CAUGHT,
    MARK_NUDGE,
    MARK_ROW_MATES,
    MARK_STEP,
    MARK_EXPLAINED, // the count of those above
    MARK_COLUMN_MATES = MARK_EXPLAINED,
    MARK_BOTH_MATES,
    MARK_FATAL_CRASH,
    MARK_HINT,
    MARK_FLOOR,
} MarkKind;

typedef struct {
    MarkKind kind;
    Move move;      // that MARK_STEP or MARK_HINT stands for
    Move last_step; // of the robot that stood here before the last turn, or MOVE_NONE
    bool crashed;   // that robot, at the end of its step
    bool forbids;   // the robot here is why the guard has just refused a move
} Mark;

typedef struct {
    Mark at[BOARD_MAX_SIDE][BOARD_MAX_SIDE];
    Cell came_from; // the player, in the last turn; or else where the player is
} Cells;

// Only the rows that the front end has in view are right. A preview, a catch, a new wave and a wait
// in the arcade have no last turn.
void cells_compose(Cells *cells, Middle *middle);
Move cells_move_toward(Cell from, Cell target);

#endif
