#include "keys.h"

#include <curses.h>

Action keys_action(bool in_arcade, int key) {
    // From move 1 to move 9: the arrows, and the pad without Num Lock.
    static const int arrows[] = {KEY_END,   KEY_DOWN, KEY_NPAGE, KEY_LEFT, KEY_B2,
                                 KEY_RIGHT, KEY_HOME, KEY_UP,    KEY_PPAGE};
    static const int pad[] = {KEY_C1,    KEY_DOWN, KEY_C3, KEY_LEFT, KEY_B2,
                              KEY_RIGHT, KEY_A1,   KEY_UP, KEY_A3};
    for (Move move = MOVE_FIRST; move <= MOVE_LAST; move++) {
        if (key == arrows[move - 1] || key == pad[move - 1]) {
            return action_for_key(in_arcade, move_key(move));
        }
    }
    const int character = key == KEY_BACKSPACE ? '\177' : key;
    return action_for_key(in_arcade, (char)(character <= '\177' ? character : 0));
}
