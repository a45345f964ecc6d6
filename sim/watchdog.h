// The chip's watchdog, in place of simavr's: a new time-out counts at once.
#ifndef CRAZY_WATCHDOG_H
#define CRAZY_WATCHDOG_H

#include "uno.h"

#include <simavr/sim_avr.h>

typedef struct {
    avr_io_t io; // first, so that simavr's pointer to it is one to the whole
    uint64_t fed_at;
    uint64_t unlocked_until;
} Watchdog;

void watchdog_attach(Uno *uno);
void watchdog_reset(Uno *uno);

#endif
