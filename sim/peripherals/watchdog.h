// The watchdog, as an interrupt, a reset, or the one and then the other.
#ifndef CRAZY_WATCHDOG_H
#define CRAZY_WATCHDOG_H

#include "../chip/chip.h"

typedef struct {
    Chip *chip;
    Alarm alarm;
    uint8_t control; // WDTCSR, without its flag
    uint64_t fed_at;
    uint64_t open_until; // the last tick in which it can be stopped, or given another time-out
} Watchdog;

void watchdog_attach(Watchdog *watchdog, Chip *chip);
void watchdog_reset(Watchdog *watchdog);

#endif
