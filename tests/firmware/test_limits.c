// The limits on the chip's time, in simulated cycles.
#include "check.h"
#include "measure.h"
#include "uno.h"

TEST(a_full_size_turn_takes_at_most_2000_cycles_and_2500_with_its_byte) {
    const TurnCycles turn = measure_turns(100);
    assert_in_range(turn.rules, 1000, 2000);
    assert_in_range(turn.whole, turn.rules, 2500);
}

TEST(a_shark_round_takes_at_most_3_ms_however_many_fish_there_are) {
    assert_in_range(measure_shark_round(), UNO_MS / 2, 3 * UNO_MS);
}

TEST(hint_and_solve_are_exact_within_500_ms_at_their_worst) {
    const AdviceCycles advice = measure_advice();
    assert_in_range(advice.hint, 10 * UNO_MS, 500 * UNO_MS);
    assert_in_range(advice.solve, 10 * UNO_MS, 500 * UNO_MS);
}

TEST(the_slowest_puzzles_are_ready_within_3_s) {
    assert_in_range(measure_puzzle(GRADE_MEDIUM), UNO_HZ, 3 * UNO_HZ);
    assert_in_range(measure_puzzle(GRADE_HARD), UNO_HZ, 3 * UNO_HZ);
}

TEST(the_receive_interrupt_takes_at_most_60_cycles) {
    assert_in_range(measure_receive_interrupt(), 20, 60);
}

TEST(interrupts_are_never_off_for_long) {
    assert_in_range(measure_interrupts_off(), 1, 100);
}
