// The middle end, for the page's game.
#ifndef CRAZY_WEB_PLAY_H
#define CRAZY_WEB_PLAY_H

#include "../../middle/middle.h"
#include "page.h"

Middle *play_middle(void);

// Greets the chip that is on the line, and takes up whichever game it has. The result is the scene.
EXPORTED void play_open(void);

#endif
