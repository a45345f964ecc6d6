// What only the real hex can show: the receive ring, sleep and the watchdog.
#include "talk.h"
#include "target_uno.h"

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

static const char *while_a_puzzle_is_made(const char *command, const char *keys, uint32_t gap_ms) {
    talk_start();
    target_send(command, strlen(command));
    target_run(200);
    for (; *keys != '\0'; keys++) {
        target_send(keys, 1);
        target_run(gap_ms);
    }
    return await_all();
}

TEST(keys_typed_ahead_wait_for_enter_and_a_monitors_line_does_not) {
    assert_lacks(while_a_puzzle_is_made("new hard 7\r", "hi", 150), "error");
    assert_has(type("nt\r"), "hint: ");
    assert_has(while_a_puzzle_is_made("new hard 7", "hint", 0), "hint: ");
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
