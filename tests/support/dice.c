#include "dice.h"

// SplitMix64, which gives unrelated numbers for neighbouring seeds.
int dice_roll(Dice *dice, int low, int high) {
    uint64_t mixed = dice->state += UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return low + (int)((mixed ^ mixed >> 31) % (uint64_t)(high - low + 1));
}
