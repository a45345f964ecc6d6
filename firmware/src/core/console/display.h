// The game as the console shows it. It is plain text with no runs of spaces, since some serial
// monitors know no escape codes and collapse them.
#ifndef CRAZY_DISPLAY_H
#define CRAZY_DISPLAY_H

#include "../flow/app.h"

// The product's name, and the game.
void display_greeting(App *app);
// The game in play, with the status line last.
void display_game(const Session *session);
// The game in play as a BOJ 8972 input.
void display_export(const Game *game);

#endif
