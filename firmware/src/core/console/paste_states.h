// The states of paste.h, and what leads from one to the next.
#ifndef CRAZY_PASTE_STATES_H
#define CRAZY_PASTE_STATES_H

#include "machine.h"

typedef enum ONE_BYTE {
    PASTE_NONE,    // digits are moves
    PASTE_READING, // a problem

    // The rest of a bad problem causes no more errors, and its digits are not played.
    PASTE_SKIP_NUMBERS, // a sea, or a board's size
    PASTE_SKIP_ROWS,    // up to the moves
    PASTE_SKIP_BURST,   // whatever else comes before a pause

    // The prompt is back, but the next digits may still belong to the problem:
    PASTE_AFTER_BOARD, // as the moves of a slow load, which skip the guard
    PASTE_AFTER_SEA,   // as its answer, pasted with it
    PASTE_AFTER_CUT,   // as the rest of its last line, which silence ended
    PASTE_MOVED_ON,    // the same, once digits with no line end have been played as moves
} PasteState;

typedef enum ONE_BYTE {
    CUE_NONE,
    CUE_BEGUN, // load, judge or shark
    CUE_ANSWERED,
    CUE_SEA_ANSWERED,
    CUE_ANSWERED_AT_CUT,
    CUE_SLOW_BOARD_SHOWN,
    CUE_BAD_NUMBERS, // these three are errors
    CUE_BAD_ROW,
    CUE_BAD_LINE,
    CUE_CELL,        // a . or an R was skipped
    CUE_NUMBER,      // the first digit of one was skipped
    CUE_PAUSE,       // between two lines that were skipped
    CUE_PASTE_OVER,  // a rest, from a sender that had made none
    CUE_EMPTY_LINE,  // at the prompt
    CUE_CUT_MOVES,   // a line of moves that a pause ended
    CUE_START_AGAIN, // a command, moves with a line end, Ctrl-C, or a host
} PasteCue;

// What a line at the prompt is in each state, paste_claims and paste_take_moves decide.
// clang-format off
#define PASTE_TRANSITIONS {                                          \
    /* From              On                    To */                 \
    {ANY_STATE,          CUE_START_AGAIN,      PASTE_NONE},          \
    {ANY_STATE,          CUE_BEGUN,            PASTE_READING},       \
                                                                     \
    {PASTE_READING,      CUE_ANSWERED,         PASTE_NONE},          \
    {PASTE_READING,      CUE_SEA_ANSWERED,     PASTE_AFTER_SEA},     \
    {PASTE_READING,      CUE_ANSWERED_AT_CUT,  PASTE_AFTER_CUT},     \
    {PASTE_READING,      CUE_SLOW_BOARD_SHOWN, PASTE_AFTER_BOARD},   \
                                                                     \
    {ANY_STATE,          CUE_BAD_NUMBERS,      PASTE_SKIP_NUMBERS},  \
    {PASTE_READING,      CUE_BAD_ROW,          PASTE_SKIP_ROWS},     \
    {ANY_STATE,          CUE_BAD_LINE,         PASTE_SKIP_BURST},    \
    {PASTE_SKIP_NUMBERS, CUE_CELL,             PASTE_SKIP_ROWS},     \
    {PASTE_SKIP_ROWS,    CUE_NUMBER,           PASTE_SKIP_BURST},    \
    {PASTE_SKIP_BURST,   CUE_CELL,             PASTE_SKIP_ROWS},     \
    {PASTE_SKIP_BURST,   CUE_PAUSE,            PASTE_NONE},          \
                                                                     \
    {PASTE_AFTER_SEA,    CUE_PASTE_OVER,       PASTE_NONE},          \
    {PASTE_AFTER_SEA,    CUE_EMPTY_LINE,       PASTE_AFTER_SEA},     \
    {ANY_STATE,          CUE_EMPTY_LINE,       PASTE_NONE},          \
    {PASTE_AFTER_BOARD,  CUE_CUT_MOVES,        PASTE_AFTER_BOARD},   \
    {PASTE_AFTER_CUT,    CUE_CUT_MOVES,        PASTE_MOVED_ON},      \
    {PASTE_MOVED_ON,     CUE_CUT_MOVES,        PASTE_MOVED_ON},      \
    {ANY_STATE,          CUE_CUT_MOVES,        PASTE_NONE},          \
}
// clang-format on

#endif
