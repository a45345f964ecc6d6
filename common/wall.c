#include "wall.h"

#include <poll.h>
#include <stddef.h>
#include <time.h>

int64_t wall_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int wall_until(int64_t time) {
    const int64_t left = time - wall_now();
    return left > 0 ? (int)left : 0;
}

void wall_sleep(int milliseconds) {
    poll(NULL, 0, milliseconds);
}
