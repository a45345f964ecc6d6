#include "scripted.h"

#include "../script/bench.h"

enum { CYCLES_PER_US = UNO_MS / 1000 };

static Uno *uno_of(void *runner) {
    return ((Runner *)runner)->pace.uno;
}

static void run(void *runner, uint32_t microseconds) {
    pace_run(&((Runner *)runner)->pace, (uint64_t)microseconds * CYCLES_PER_US);
}

static void await_turn(void *runner) {
    pace_await_turn(&((Runner *)runner)->pace);
}

static void send(void *runner, const uint8_t *bytes, size_t size) {
    uno_send(uno_of(runner), bytes, size);
    while (uno_is_sending(uno_of(runner)) && runner_is_running(runner)) {
        run(runner, 1);
    }
}

static size_t receive(void *runner, uint8_t *buffer, size_t size) {
    return uno_receive(uno_of(runner), buffer, size);
}

static bool is_high(void *runner, uint8_t pin) {
    return uno_pin(uno_of(runner), pin);
}

static void drive(void *runner, uint8_t pin, UnoDrive level) {
    uno_drive_pin(uno_of(runner), pin, level);
}

static void reset(void *runner) {
    uno_reset(uno_of(runner));
}

static void cut_power(void *runner) {
    uno_cut_power(uno_of(runner));
}

const char *scripted_chip_trouble(const Uno *uno) {
    const UnoStats stats = uno_stats(uno);
    const bool lost_bytes =
        stats.wrong_rate_bytes > 0 || stats.overruns > 0 || stats.lost_writes > 0;
    return lost_bytes ? uno_trouble(uno) : uno_crash(uno);
}

static const char *trouble(void *board) {
    const Runner *runner = board;
    const char *of_chip = scripted_chip_trouble(runner->pace.uno);
    if (of_chip != NULL || runner_is_running(runner)) {
        return of_chip;
    }
    return pace_is_over(&runner->pace) ? "the time of --for ran out" : "the script was interrupted";
}

static bool is_out_of_time(void *runner) {
    return pace_is_over(&((Runner *)runner)->pace);
}

bool scripted_run(Runner *runner, const Script *script) {
    const Bench bench = {runner, run,   await_turn, send,    receive,       is_high,
                         drive,  reset, cut_power,  trouble, is_out_of_time};
    const bool passed = bench_run(&bench, script);
    if (runner->eeprom.path != NULL) {
        await_turn(runner); // lets a save finish
    }
    runner_save(runner);
    return passed;
}
