// Looks for an input on which a program fails, and makes it as small as it can be. Inputs run side
// by side, but the first in their order always wins, so cores and load do not change the finding.
#ifndef CRAZY_HUNT_H
#define CRAZY_HUNT_H

#include "../cases/cases.h"
#include "keeper.h"

#include <stdbool.h>

typedef struct {
    uint32_t seed;
    uint32_t number;     // of the input that failed first, counted from 1
    const char *mistake; // the well-known one that explains most wrong answers, or NULL
    CaseText input;
    Execution execution; // after an exit with status 0, its output is a tidy string
} Finding;

// False if the program is right on all of the problem's inputs for this seed.
bool hunt_failure(const CaseProblem *problem, const Program *program, uint32_t seed,
                  Finding *finding);

#endif
