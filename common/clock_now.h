// The part of clock.h that needs no POSIX.
#ifndef CRAZY_CLOCK_NOW_H
#define CRAZY_CLOCK_NOW_H

#include <stdint.h>

// Milliseconds from an arbitrary start. It never goes back, and it stands still while the program
// is stopped, as by Ctrl-Z.
int64_t clock_now(void);

// The milliseconds until a time, or 0 if it has passed: a time-out for clock_poll.
static inline int clock_until(int64_t time) {
    const int64_t left = time - clock_now();
    return left > 0 ? (int)left : 0;
}

#endif
