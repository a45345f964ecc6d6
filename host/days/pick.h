// The puzzles that the host picks among the chip's seeds. A date keeps its puzzle and its run in
// every release.
#ifndef CRAZY_PICK_H
#define CRAZY_PICK_H

#include "date.h"
#include "puzzle/puzzle.h"

typedef struct {
    Grade grade;
    uint16_t seed;
    uint8_t difficulty;
    Layout layout; // with the par
} Pick;

// Hard puzzles of this difficulty or more are among the hardest twentieth.
enum { EXPERT_DIFFICULTY = 11 };

// The puzzle that the chip makes of a grade and a seed.
Pick pick_puzzle(Grade grade, uint16_t seed);
// Takes some milliseconds, so keep the answer.
Pick pick_daily(Day day);
// The first expert puzzle from this seed on.
Pick pick_expert(uint16_t seed);
bool pick_is_expert(const Pick *pick);

// These two cost nothing.
uint8_t pick_daily_par(Day day);
uint16_t pick_arcade_seed(Day day);

#endif
