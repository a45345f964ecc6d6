// The steps of a script that measure a pin, and times that are fractions.
#include "process.h"

static const char WAVES[] = BUILD "/tests/probes/waves.hex";

#define run_script(text, ...) \
    run(WORDS(CRAZY_SIM, WAVES, "--script", write_text("s.txt", text), __VA_ARGS__), "")

static const char EXACT[] = "wait 0.5\n"
                            "pulse 9 high 0.0063125 within 0\n"
                            "pulse 9 low 0.0561875 over 1 within 0\n"
                            "frequency 9 16000 within 0\n"
                            "Frequency 9 16000 Within 0% Over 2.5\n"
                            "duty 9 10.1% within 0\n"
                            "duty 9 10.1 within 0 over 0.7\n"
                            "edges 9 32 over 1\n"
                            "edges 9 rising 8 over .5\n"
                            "edges 9 falling 15 within 1 over 1\n"
                            "frequency 8 0 over 1\n"
                            "duty A0 100 over 1\n";

TEST(measurements_are_exact_to_the_cycle) {
    const Process sim = run_script(EXACT, NULL);
    assert_string_equal(sim.err, "");
    assert_status(sim, 0);
}

TEST(measurements_share_the_pins_with_the_instruments) {
    const Process sim = run_script(EXACT, "--pins", "--vcd", scratch_path("waves.vcd"));
    assert_status(sim, 0);
    const Process plain = run_script("wait 5\n", "--pins");
    assert_has(plain.err, "pin 9 high");
    assert_has(sim.err, plain.err);
}

TEST(a_failure_gives_what_was_measured) {
    static const char *const cases[][2] = {
        {"frequency 9 15800", "15800 Hz at pin 9, give or take 158, but measured 16000 Hz\n"},
        {"frequency 9 15900 within 0.5%", "give or take 79.5, but measured 16000 Hz\n"},
        {"duty 9 12", "but measured 10.1% duty\n"},
        {"pulse 9 high 0.0062", "but measured 0.0063125 ms high\n"},
        {"edges 9 rising 17 over 1", "but measured 16 rising edges\n"},
        {"pulse A0 low 1", "at pin A0, give or take 0.01, but it stayed high for 0.25 ms\n"},
        {"frequency 9 0 over 0.0625", "but no whole period came in 0.0625 ms\n"},
        {"pin 8 high", "within 0.25 ms, but it stayed low\n"},
        {"expect a", "within 0.25 ms\n"},
        {"timeout 0\nduty 8 0", "nothing can be measured"}};
    for (size_t index = 0; index < COUNT(cases); index++) {
        const Process sim = run_script(format("wait 1\ntimeout 0.25\n%s\n", cases[index][0]), NULL);
        assert_status(sim, 1);
        assert_has(sim.err, cases[index][1]);
    }
}

TEST(a_measurement_ends_with_the_run) {
    const Process sim = run_script("pulse 8 high 1\n", "--for=1.5");
    assert_status(sim, 1);
    assert_has(sim.err, "s.txt:1: the time of --for ran out");
}

TEST(a_time_may_be_a_fraction) {
    assert_in_range(number_after(run_script("wait 1.25\n", "--stats").err, "cycles: "), 20000,
                    20008);
    const Process sim = run(WORDS(CRAZY_SIM, WAVES, "--for=0.5", "--stats"), "");
    assert_in_range(number_after(sim.err, "cycles: "), 8000, 8004);
}

TEST(volts_give_a_pin_its_level) {
    assert_status(run_script("timeout 0\nvolts A1 4.5\npin A1 high\nvolts A1 0.3\npin A1 low\n"
                             "volts A1 5\nrelease A1\npin A1 low\nwait 1\n",
                             NULL),
                  0);
}

TEST(a_bad_measurement_is_refused) {
    static const char *const cases[][2] = {{"volts A0 5.1", "volts: after the pin"},
                                           {"volts A0 2,5", "volts: after the pin"},
                                           {"wait 1e3", "wait: a time is"},
                                           {"wait 1.2.3", "wait: a time is"},
                                           {"wait .", "wait: a time is"},
                                           {"pulse 9 1", "pulse: after the pin"},
                                           {"frequency", "frequency: a pin is"},
                                           {"frequency 9 440 Hz", "frequency: only within"},
                                           {"duty 9 101", "duty: after the pin"},
                                           {"duty 9 1 within", "duty: after within"},
                                           {"duty 9 1 over 0", "duty: after over"},
                                           {"edges 9 1.5 over 1", "edges: after the pin"},
                                           {"edges 9 1", "edges: a count needs"}};
    for (size_t index = 0; index < COUNT(cases); index++) {
        const Process sim = run_script(cases[index][0], NULL);
        assert_status(sim, 1);
        assert_has(sim.err, format("s.txt:1: %s", cases[index][1]));
    }
}
