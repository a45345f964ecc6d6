// What only the real hex can show: cycles, the receive ring, sleep.
#include "model.h"
#include "sea_model.h"
#include "stopwatch.h"
#include "talk.h"
#include "target_uno.h"

TEST(a_turn_on_a_crowded_full_size_board_keeps_to_its_cycles) {
    static Model model;
    char moves[41];
    Stopwatch watch;
    talk_start();
    model_lasting_game(&model, &(Dice){3}, 100, 100, 60, 40, moves);
    assert_true(model.count > 4000);
    stopwatch_start(&watch, target_uno(), FIRMWARE_SYMBOL("fold_turn"), false);
    say(format("judge\n%s", model_problem(&model, moves)));
    assert_int_equal(watch.calls, 40);
    assert_in_range(watch.longest, 500, 2720);
}

TEST(a_shark_round_takes_at_most_3_ms_however_many_fish_there_are) {
    Stopwatch watch;
    talk_start();
    stopwatch_start(&watch, target_uno(), FIRMWARE_SYMBOL("play_round"), true);
    for (uint64_t seed = 0; seed < 10; seed++) {
        say(format("shark\n%s", sea_model_input(seed, 100)));
    }
    assert_true(watch.calls > 100);
    assert_in_range(watch.longest, UNO_MS / 2, 3 * UNO_MS);
}

TEST(input_that_overflows_the_ring_is_reported_and_not_played) {
    talk_start();
    const char *flood = "help\nhelp\n";
    for (int line = 0; line < 50; line++) {
        flood = format("%s%60s66\n", flood, "");
    }
    const char *text = say(flood);
    assert_has_once(text, "error: input was lost");
    assert_lacks(text, "robots");
    assert_has(say("66\n"), "You won in 2 moves");
}

TEST(an_idle_chip_sleeps_and_the_watchdog_leaves_it_be) {
    talk_start();
    const UnoStats before = uno_stats(target_uno());
    target_run(10000);
    const UnoStats after = uno_stats(target_uno());
    assert_true((after.cycles_asleep - before.cycles_asleep) * 100 >
                (after.cycles - before.cycles) * 96);
    assert_string_equal(heard(), "");
}

TEST(the_watchdog_restarts_a_chip_that_hangs) {
    talk_start();
    target_allow_trouble();
    uno_memory(target_uno())[0x6E] = 0; // TIMSK0: with no tick, the chip never wakes
    target_run(1100);
    assert_has(await_all(), "crazy-arduino");
    assert_int_equal(uno_stats(target_uno()).watchdog_resets, 1);
}

TEST(interrupts_are_never_off_for_long) {
    talk_start();
    script("help\n66\njudge 1 3 R.I 5\n");
    assert_in_range(uno_stats(target_uno()).longest_interrupts_off, 1, 100);
}
