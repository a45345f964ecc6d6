// The registers of the three timers.
#ifndef CRAZY_TIMERS_H
#define CRAZY_TIMERS_H

#include "timer.h"

enum { TIMER_COUNT = 3 };

typedef struct {
    Timer each[TIMER_COUNT];
    uint8_t high_byte; // TEMP, which all of Timer 1's wide registers share
} Timers;

void timers_attach(Timers *timers, Chip *chip, Pins *pins);
void timers_reset(Timers *timers);

#endif
