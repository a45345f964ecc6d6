// INT0, INT1 and the three interrupts for a change of any pin.
#ifndef CRAZY_PIN_INTERRUPTS_H
#define CRAZY_PIN_INTERRUPTS_H

#include "pins.h"

typedef struct {
    Chip *chip;
    Pins *pins;
    PinWatcher watcher;
} PinInterrupts;

void pin_interrupts_attach(PinInterrupts *unit, Chip *chip, Pins *pins);
void pin_interrupts_reset(PinInterrupts *unit);

#endif
