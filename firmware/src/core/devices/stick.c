#include "stick.h"

#include "../base/flash.h"
#include "../base/platform.h"
#include "settings.h"
#include "wires.h"

// A stick can rest 26 from the centre. The gap between the other two keeps an edge from flickering.
enum { CENTRE = 128, TILTS_AT = 68, RETURNS_AT = 48 };
enum { BOUNCE_MS = 10, TILT_MS = 20, LONG_PRESS_MS = 600 };
// A thumb that lets go of a diagonal passes through one of its sides.
enum { LEAVE_DIAGONAL_MS = 120 };

// A reading, and the last one that stood for long enough.
typedef struct {
    uint8_t reading;
    uint8_t steady;
    uint16_t changed_at;
} Contact;

static struct {
    uint16_t now;
    Contact buttons;
    Contact tilt;
    int8_t sides[2];
    bool has_rested; // which pins with nothing on them never do
    bool may_click;
} stick;

// True if the reading has just become the steady one.
static NO_INLINE bool settles(Contact *contact, uint8_t reading, uint8_t millis) {
    if (reading != contact->reading) {
        contact->reading = reading;
        contact->changed_at = stick.now;
    }
    if (reading == contact->steady || (uint16_t)(stick.now - contact->changed_at) < millis) {
        return false;
    }
    contact->steady = reading;
    return true;
}

static NO_INLINE int8_t side_of(uint8_t axis) {
    const uint8_t value = wires_axis(axis);
    const uint8_t reach = stick.sides[axis] == 0 ? TILTS_AT : RETURNS_AT;
    int8_t side = 0;
    if (value > (uint8_t)(CENTRE + reach)) {
        side = 1;
    } else if (value < (uint8_t)(CENTRE - reach)) {
        side = -1;
    }
    stick.sides[axis] = side;
    return side;
}

static StickEvent poll_buttons(void) {
    const uint8_t before = stick.buttons.steady;
    if (settles(&stick.buttons, wires_buttons(), BOUNCE_MS)) {
        const bool clicks = stick.may_click && stick.buttons.steady == 0;
        stick.may_click = before == 0 && stick.buttons.steady == WIRES_SWITCH;
        if (clicks) {
            return STICK_CLICK;
        }
        if ((stick.buttons.steady & ~before & WIRES_BUTTON) != 0) {
            return STICK_BACK;
        }
    } else if (stick.may_click &&
               (uint16_t)(stick.now - stick.buttons.changed_at) >= LONG_PRESS_MS) {
        stick.may_click = false;
        return STICK_LONG_PRESS;
    }
    return STICK_NONE;
}

static StickEvent poll_tilt(void) {
    const int8_t across = side_of(WIRES_ACROSS);
    Move move = (Move)(MOVE_STAY + across - 3 * side_of(WIRES_DOWN));
    // The keys of the four sides are the even ones.
    const bool leaves_diagonal =
        move % 2 == 0 && stick.tilt.steady % 2 != 0 && stick.tilt.steady != MOVE_STAY;
    if (!settles(&stick.tilt, move, leaves_diagonal ? LEAVE_DIAGONAL_MS : TILT_MS)) {
        return STICK_NONE;
    }
    if (move == MOVE_STAY) {
        stick.has_rested = true;
    }
    if (move == MOVE_STAY || !stick.has_rested) {
        return STICK_NONE;
    }
    static const FLASH Move CLOCKWISE[] = {MOVE_NONE, 7, 4, 1, 8, 5, 2, 9, 6, 3};
    for (uint8_t turns = settings_get() & SETTINGS_TURNS; turns > 0; turns--) {
        move = CLOCKWISE[move];
    }
    return move;
}

StickEvent stick_poll(void) {
    const uint16_t now = platform_millis() | 1; // every other millisecond is enough
    if (now == stick.now) {
        return STICK_NONE;
    }
    stick.now = now;
    const StickEvent event = poll_buttons();
    return event != STICK_NONE ? event : poll_tilt();
}
