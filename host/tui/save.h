// Saves the mirrored game to a file.
#ifndef CRAZY_SAVE_H
#define CRAZY_SAVE_H

#include "../middle/middle.h"

// Asks for the name, and leaves a note of how it went.
void save_game(Middle *middle);
// Clears what a save that was killed has left in the current folder, and beside `opened` unless
// that is NULL.
void save_clear_drafts(const char *opened);

#endif
