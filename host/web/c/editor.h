// For the editor. The input of each call is a BOJ 8972 text, and a bad one is refused as in
// input.h.
#ifndef CRAZY_WEB_EDITOR_H
#define CRAZY_WEB_EDITOR_H

#include "page.h"

// The result has the starting board's "lines", and the number of "moves" after them.
EXPORTED void editor_read(void);
// The result has a "verdict" of win, no-win, unknown or cancelled. A win has its "moves", and
// no-win its "reason". The event "solving" has the percent of the limit on work that is spent.
EXPORTED void editor_solve(void);

#endif
