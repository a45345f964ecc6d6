// Times the calls of one function in the virtual Uno, from its first instruction to its return.
#ifndef CRAZY_STOPWATCH_H
#define CRAZY_STOPWATCH_H

#include "uno.h"

typedef struct {
    uint32_t function;
    bool with_interrupts; // count the handlers that ran meanwhile
    uint64_t calls;
    uint64_t longest;
    uint64_t total;

    bool running;
    uint16_t stack_at_call;
    uint16_t stack_in_handler; // 0 outside one
    uint64_t elapsed;
    uint64_t last_cycle;
} Stopwatch;

// It runs until the Uno gets another watcher.
void stopwatch_start(Stopwatch *watch, Uno *uno, uint32_t function, bool with_interrupts);

#endif
