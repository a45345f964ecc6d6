// The judge's problems: the chip's answer, and the steps that lead to it.
#ifndef CRAZY_WEB_PROBLEMS_H
#define CRAZY_WEB_PROBLEMS_H

#include "page.h"

// The result is the size of the largest input.
EXPORTED void problems_most_bytes(void);
// The result is whether a problem would end a run that the middle end cannot put back.
EXPORTED void problems_would_end_run(void);
// Answers one sample of the input, counted from 0. src/problems/verdict.ts has the result's type.
// A spare chip gets a link of its own, so that the game's stays as it is.
EXPORTED void problems_judge(uint32_t index, bool on_spare);

#endif
