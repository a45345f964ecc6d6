#include "pick.h"

#include "difficulty.h"

enum { MONDAY_PAR = 3 };

Pick pick_puzzle(Grade grade, uint16_t seed) {
    static uint8_t memory[1 << 12];
    Solver solver = {.memory = memory, .size = sizeof memory};
    Draft draft;
    (void)puzzle_make(&draft, puzzle_recipe(grade), seed, &solver);
    return (Pick){grade, seed, difficulty_of(&draft.layout), draft.layout};
}

uint8_t pick_daily_par(Day day) {
    return (uint8_t)(MONDAY_PAR + date_weekday(day) * 5 / 6);
}

Pick pick_daily(Day day) {
    for (uint16_t seed = (uint16_t)(day * 163);; seed++) {
        const Pick pick = pick_puzzle(date_weekday(day) < 2 ? GRADE_EASY : GRADE_HARD, seed);
        if (pick.layout.par == pick_daily_par(day)) {
            return pick;
        }
    }
}

bool pick_is_expert(const Pick *pick) {
    return pick->grade == GRADE_HARD && pick->difficulty >= EXPERT_DIFFICULTY;
}

Pick pick_expert(uint16_t seed) {
    Pick pick = pick_puzzle(GRADE_HARD, seed);
    while (!pick_is_expert(&pick)) {
        pick = pick_puzzle(GRADE_HARD, ++seed);
    }
    return pick;
}

// An odd factor gives each seed once in 65,536 days.
uint16_t pick_arcade_seed(Day day) {
    return (uint16_t)(day * 40503U);
}
