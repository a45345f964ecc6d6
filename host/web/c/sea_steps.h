// Replays BOJ 23290 with the core, three steps to a round: the swim, the hunt and the copies.
#ifndef CRAZY_WEB_SEA_STEPS_H
#define CRAZY_WEB_SEA_STEPS_H

#include "rules/shark.h"

// Writes them into an open JSON object. False unless they end in the chip's answer.
bool sea_steps_write(const SeaSetup *setup, const char *answer);

#endif
