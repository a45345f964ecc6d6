// The wall clock, for time limits.
#ifndef CRAZY_WALL_H
#define CRAZY_WALL_H

#include <stdint.h>

// Milliseconds from an arbitrary start. It never goes back.
int64_t wall_now(void);
// The milliseconds until a time, or 0 if it has passed: a time-out for poll.
int wall_until(int64_t time);
void wall_sleep(int milliseconds);

#endif
