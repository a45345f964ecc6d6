// The commands that change the game in play. Each shows the result, or leaves App.fault.
#ifndef CRAZY_PLAY_H
#define CRAZY_PLAY_H

#include "app.h"

// Plays a run of digits, up to the game's end or the first move that is refused.
void play_moves(App *app, const char *keys);
void play_restart(App *app);

#endif
