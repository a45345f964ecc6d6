#include "plain_timer.h"

bool plain_timer_drives(const PlainTimer *timer, unsigned unit) {
    if (timer->output[unit] == PLAIN_TOGGLE && timer->mode.wave != PLAIN_NO_PWM) {
        // Of the modes that end at ICR1, the tables let only the fast one toggle.
        return unit == 0 && (timer->mode.top == PLAIN_BY_A || timer->mode.number == 14);
    }
    return timer->output[unit] != 0;
}

void plain_timer_match(PlainTimer *timer, unsigned unit) {
    if (plain_timer_drives(timer, unit)) {
        timer->high[unit] = timer->output[unit] == PLAIN_TOGGLE
                                ? !timer->high[unit]
                                : (timer->output[unit] == PLAIN_SET) != timer->down;
    }
}

void plain_timer_load_buffers(PlainTimer *timer) {
    timer->compare[0] = timer->buffer[0];
    timer->compare[1] = timer->buffer[1];
}

static uint16_t top_of(const PlainTimer *timer) {
    if (timer->mode.top == PLAIN_BY_A) {
        return timer->compare[0];
    }
    return timer->mode.top == PLAIN_BY_CAPTURE ? timer->capture : timer->mode.top;
}

static void compare(PlainTimer *timer) {
    for (unsigned unit = 0; unit < 2; unit++) {
        if (timer->count == timer->compare[unit] && !timer->just_written) {
            timer->flags |= (uint8_t)(PLAIN_MATCH_A << unit);
            plain_timer_match(timer, unit);
        }
    }
}

static void tick_one_slope(PlainTimer *timer, bool at_top) {
    const bool is_fast = timer->mode.wave == PLAIN_FAST;
    compare(timer);
    if (is_fast ? at_top : timer->count == timer->max) {
        timer->flags |= PLAIN_OVERFLOW;
    }
    timer->count = at_top ? 0 : (timer->count + 1) & timer->max;
    if (is_fast && timer->count == 0) {
        plain_timer_load_buffers(timer);
        for (unsigned unit = 0; unit < 2; unit++) {
            if (timer->output[unit] >= PLAIN_CLEAR) {
                timer->high[unit] = timer->output[unit] == PLAIN_CLEAR;
            }
        }
    }
}

// The datasheet asks for symmetrical pulses, and for a steady level at 0 and at TOP. It does not
// say what a period is like in which TOP changes, so there this is the simulator's own choice.
static void start_period(PlainTimer *timer, bool at_bottom) {
    plain_timer_load_buffers(timer);
    for (unsigned unit = 0; unit < 2; unit++) {
        const uint16_t value = timer->compare[unit];
        if (timer->output[unit] >= PLAIN_CLEAR && value <= top_of(timer)) {
            const bool in_pulse = at_bottom ? value > 0 : value == top_of(timer);
            timer->high[unit] = in_pulse == (timer->output[unit] == PLAIN_CLEAR);
        }
    }
}

static void tick_two_slopes(PlainTimer *timer, bool at_top) {
    const bool at_bottom = timer->count == 0;
    const bool stands = at_bottom && top_of(timer) == 0;
    timer->down = !at_bottom && (timer->down || at_top);
    compare(timer);
    if (at_bottom) {
        timer->flags |= PLAIN_OVERFLOW;
    }
    if (timer->mode.wave == PLAIN_PHASE ? at_top : at_bottom) {
        start_period(timer, at_bottom);
    }
    if (!stands) {
        timer->count = (uint16_t)((timer->count + (timer->down ? -1 : 1)) & timer->max);
    }
}

// Flags and outputs change as the count leaves a value, as in the timing diagrams.
void plain_timer_tick(PlainTimer *timer) {
    const bool misses_top = timer->just_written && timer->mode.top <= PLAIN_BY_CAPTURE;
    const bool at_top = timer->count == top_of(timer) && !misses_top;
    if (at_top && timer->mode.top == PLAIN_BY_CAPTURE) {
        timer->flags |= PLAIN_CAPTURE;
    }
    if (timer->mode.wave <= PLAIN_FAST) {
        tick_one_slope(timer, at_top);
    } else {
        tick_two_slopes(timer, at_top);
    }
    timer->just_written = false;
}
