// What stands around the board: the title bar, the keypad, and the panel of facts, keys and signs.
#ifndef CRAZY_PANEL_H
#define CRAZY_PANEL_H

#include "view.h"

// `place` says where the chip is.
void panel_draw(const View *view, const Scene *scene, const char *place);

// What a click on the keypad or on a key means. Else MOVE_NONE or ACTION_NONE.
Move panel_clicked_move(const View *view, Press click);
ActionKind panel_clicked_action(const View *view, const Scene *scene, Press click);

#endif
