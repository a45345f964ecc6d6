// Bytes to and from a port or the simulator, with a limit on every wait.
#ifndef CRAZY_CHANNEL_H
#define CRAZY_CHANNEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { CHANNEL_TIMED_OUT = -1, CHANNEL_GONE = -2 };

typedef struct {
    int fd; // non-blocking
    size_t next;
    size_t end;
    uint8_t buffer[1024];
} Channel;

// A byte, or one of the two codes above. `deadline` is a time of wall_now.
int channel_read(Channel *channel, int64_t deadline);
// False if the other end is gone, or takes nothing for seconds.
bool channel_write(Channel *channel, const void *bytes, size_t size);

#endif
