// The page of the best runs and the puzzles won.
#ifndef CRAZY_SCOREBOARD_H
#define CRAZY_SCOREBOARD_H

#include "../middle/scene.h"

// Waits for a key. The run in play is marked, if it has a place.
void scoreboard_show(const Scene *scene);

#endif
