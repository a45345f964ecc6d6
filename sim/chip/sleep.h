// The sleep modes: which clocks each stops, what ends it, and how long waking takes.
#ifndef CRAZY_SLEEP_H
#define CRAZY_SLEEP_H

#include "chip.h"

// After a sleep instruction.
void sleep_begin(Chip *chip);
// Lets the chip sleep on, at most up to the cycle `until`. False once it is awake.
bool sleep_go_on(Chip *chip, uint64_t until);
// Starts and stops the clocks as the sleep mode, PRR and CLKPR now have it.
void sleep_set_clocks(Chip *chip);

#endif
