// The wall clock. Every wait with a time limit goes through here, so that tests can link a clock
// of their own in place of clock.c.
#ifndef CRAZY_CLOCK_H
#define CRAZY_CLOCK_H

#include "clock_now.h"

#include <poll.h>
#include <stddef.h>

// As poll. It returns early when the program goes on after a stop.
int clock_poll(struct pollfd *fds, nfds_t count, int milliseconds);

static inline void clock_sleep(int milliseconds) {
    const int64_t end = clock_now() + milliseconds;
    while (clock_poll(NULL, 0, clock_until(end)) < 0) {
    }
}

#endif
