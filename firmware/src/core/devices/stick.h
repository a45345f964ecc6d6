// The analog stick, its switch, and the second button.
#ifndef CRAZY_STICK_H
#define CRAZY_STICK_H

#include "../rules/move.h"

// One of these, or an aim: the Move that the stick is newly tilted to, as the player sees it.
// Springing back is no event, so an aim is never MOVE_STAY.
typedef uint8_t StickEvent;
enum {
    STICK_NONE = MOVE_NONE,
    STICK_CLICK = MOVE_LAST + 1, // when the switch is let go
    STICK_LONG_PRESS,            // while it is still held, and then no click follows
    STICK_BACK,                  // the second button
};

// Call it every millisecond, or as often as other work allows.
StickEvent stick_poll(void);

#endif
