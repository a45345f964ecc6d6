// Seeded random numbers, the same on every machine.
#ifndef CRAZY_DICE_H
#define CRAZY_DICE_H

#include <stdint.h>

typedef struct {
    uint64_t state; // starts as the seed
} Dice;

// From `low` to `high`, both included.
int dice_roll(Dice *dice, int low, int high);

#endif
