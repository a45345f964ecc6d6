// How the tool ends, and how it says why.
#ifndef CRAZY_STATUS_H
#define CRAZY_STATUS_H

#include <stdbool.h>

typedef enum {
    STATUS_OK = 0,
    STATUS_BAD_INPUT = 1,
    STATUS_BAD_USAGE = 2,
    STATUS_NO_LINK = 3,
    STATUS_GAVE_UP = 4,
} Status;

// Prints "crazy: " and a line on standard error.
__attribute__((format(printf, 1, 2))) void notice(const char *format, ...);

// While the full screen is up, notices would scribble on it.
void notice_mute(bool mute);

#endif
