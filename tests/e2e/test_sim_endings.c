// How a run of crazy-sim ends, and what it says then.
#include "process.h"

static const char CHATTER[] = BUILD "/tests/probes/chatter.hex";
static const char WAVES[] = BUILD "/tests/probes/waves.hex";

TEST(output_of_many_seconds_comes_whole) {
    const Process sim = run(WORDS(CRAZY_SIM, CHATTER), "f");
    assert_status(sim, 0);
    assert_string_equal(sim.out, "........................");
    assert_string_equal(sim.err, "");
}

TEST(output_without_end_is_cut_off_aloud) {
    const Process sim = run(WORDS(CRAZY_SIM, CHATTER), "e");
    assert_status(sim, 1);
    assert_has_once(sim.err, "crazy-sim: ");
    assert_has(sim.err, "the output is cut off");
}

TEST(for_says_when_it_cuts_output) {
    const char *const dot_on_the_wire = "--for=262.19";
    const Process sim = run(WORDS(CRAZY_SIM, CHATTER, dot_on_the_wire), "e");
    assert_status(sim, 0);
    assert_has(sim.err, "--for ran out in the middle of the program's output");
    assert_string_equal(run(WORDS(CRAZY_SIM, CHATTER, "--for=300"), "e").err, "");
}

TEST(a_wrong_rate_names_both) {
    const Process sim = run(WORDS(CRAZY_SIM, CHATTER, "--baud=9600"), "f");
    assert_status(sim, 3);
    assert_has(sim.err, "The chip is at 117647 baud, and this end at 9600. Give --baud 115200.");
}

TEST(a_soft_reset_is_a_crash_unless_it_is_allowed) {
    const char *script = write_text("s.txt", "wait 1\ndrive A0 low\nwait 1\n");
    const Process sim = run(WORDS(CRAZY_SIM, WAVES, "--script", script), "");
    assert_status(sim, 3);
    assert_has(sim.err, "--allow-soft-reset");
    assert_status(run(WORDS(CRAZY_SIM, WAVES, "--script", script, "--allow-soft-reset"), ""), 0);
}
