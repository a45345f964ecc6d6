#include "check.h"
#include "compare.h"

static Model model;
static char moves[MODEL_MOVES + 1];

TEST(the_fold_equals_the_plain_rules_on_games_that_last) {
    int lively = 0;
    for (uint64_t seed = 0; seed < 3000; seed++) {
        model_any_game(&model, seed, seed % 20 == 0 ? 100 : 20, moves);
        lively += compare_game(&model, moves, seed);
    }
    check(lively > 15000, "only %d turns had a robot alive", lively);
}

TEST(every_width_and_height_works) {
    for (int side = 1; side <= 100; side++) {
        Dice dice = {(uint64_t)side};
        model_lasting_game(&model, &dice, side, 101 - side, 40, 30, moves);
        compare_game(&model, moves, (uint64_t)side);
    }
}

TEST(moves_go_on_long_after_the_bands_cover_the_board) {
    for (uint64_t seed = 0; seed < 5; seed++) {
        Dice dice = {seed};
        model_lasting_game(&model, &dice, 100, 100, 50, 1000, moves);
        assert_true(compare_game(&model, moves, seed) > 20);
    }
}
