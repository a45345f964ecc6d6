// After an error, follows the rest of a paste to find where it ends, so that its digits are not
// played as moves. A long silence always ends it. A short one does once the line of moves has
// gone by, which is how a script that is sent a line at a time carries on.
#ifndef CRAZY_DROP_H
#define CRAZY_DROP_H

#include <stdbool.h>

typedef enum {
    DROP_BEFORE_BOARD,
    DROP_IN_PART, // of a board
    DROP_BETWEEN_PARTS,
    DROP_PAST_BOARD,
    DROP_EVERYTHING, // input was lost, so not even a command can be trusted
} Drop;

Drop drop_after(Drop drop, char c);

#endif
