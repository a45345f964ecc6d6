// The screens that a long press leads to: the menu, the levels and the scores.
#ifndef CRAZY_MENU_H
#define CRAZY_MENU_H

#include "view.h"

// In reading order, two to a row. The arcade has its own first row in place of the next two.
#define ITEMS(X)                 \
    X(ITEM_TELEPORT, "TELEPORT") \
    X(ITEM_WAIT, "WAIT IT OUT")  \
    X(ITEM_UNDO, "UNDO")         \
    X(ITEM_RESTART, "RESTART")   \
    X(ITEM_NUDGE, "NUDGE")       \
    X(ITEM_HINT, "HINT")         \
    X(ITEM_LEVELS, "LEVELS")     \
    X(ITEM_EASY, "NEW EASY")     \
    X(ITEM_ARCADE, "NEW ARCADE") \
    X(ITEM_MEDIUM, "NEW MEDIUM") \
    X(ITEM_SCORES, "SCORES")     \
    X(ITEM_HARD, "NEW HARD")     \
    X(ITEM_SOUND, "SOUND ")      \
    X(ITEM_STICK, "STICK $")     \
    X(ITEM_BACK, "BACK")         \
    X(ITEM_GUARD, "GUARD ")
typedef enum ONE_BYTE { ITEMS(AS_ENUM) ITEM_COUNT } Item;

// The item at a place in the menu.
Item menu_item(const View *view, uint8_t place);
// Moves the cursor, round the ends.
void menu_move(View *view, Move move);
void menu_draw(const View *view, uint8_t page);

#endif
