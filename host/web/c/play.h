// The middle end, for the page's game. Each call's result is the scene of play_scene.h.
//
// Slow work emits "busy" with a message, and "search" once it can be cancelled.
#ifndef CRAZY_WEB_PLAY_H
#define CRAZY_WEB_PLAY_H

#include "../../middle/middle.h"
#include "page.h"

Middle *play_middle(void);

// Greets the chip that is on the line, and takes up whichever game it has.
EXPORTED void play_open(void);
// Greets it, and puts the game back on it.
EXPORTED void play_restore(void);
// The most cells that the page has room for.
EXPORTED void play_resize(uint8_t rows, uint8_t columns);

// `today` counts days from 1970, by the player's calendar.
EXPORTED void play_key(char key, int32_t today);
EXPORTED void play_offer(ActionKind kind, int32_t today);
// Steps toward a cell.
EXPORTED void play_tap(uint8_t row, uint8_t column);
// A text that was asked for is the input.
EXPORTED void play_answer(bool given, uint8_t level);
EXPORTED void play_replay(bool goes_on);
// The input is a URL's fragment. The result may be the error of input.h.
EXPORTED void play_follow(void);

// The results of these two are texts: the fragment of the game in play, and its saved game.
EXPORTED void play_link(void);
EXPORTED void play_export(void);

#endif
