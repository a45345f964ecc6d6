// Hints, nudges and solutions. Where the chip gives up, the host's solver goes on.
#ifndef CRAZY_ADVISE_H
#define CRAZY_ADVISE_H

#include "state.h"

// True if the advice is in the overlay and the note.
bool advise(Middle *middle, AdviceKind kind);
void advise_nudge(Middle *middle);
// Begins the replay of a solution.
void advise_solution(Middle *middle, const Action *action);
// Plays its next move, or stops it.
void advise_replay(Middle *middle, bool goes_on);

#endif
