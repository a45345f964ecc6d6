// Each script in tests/scenarios is a test, which has its path for a name.
#include "sim/script/bench.h"
#include "talk.h"

#include <glob.h>

enum { TURN_QUIET_MS = 40, BYTE_CYCLES = 87 * UNO_MS / 1000 };

static void run(void *board, uint32_t cycles) {
    uint32_t *owed = board;
    *owed += cycles;
    if (*owed >= UNO_MS) {
        target_run(*owed / UNO_MS);
        *owed %= UNO_MS;
    }
}

static void await_turn(void *board) {
    (void)board;
    target_settle(TURN_QUIET_MS);
}

static void send(void *board, const uint8_t *bytes, size_t size) {
    target_send(bytes, size);
    run(board, (uint32_t)size * BYTE_CYCLES + UNO_MS);
}

static size_t receive(void *board, uint8_t *buffer, size_t size) {
    (void)board;
    return target_receive((char *)buffer, size);
}

static bool is_high(void *board, uint8_t pin) {
    (void)board;
    check(pin == UNO_LED, "base/platform.h has no pin but the LED's");
    return target_led();
}

static void drive(void *board, uint8_t pin, UnoDrive level) {
    (void)board;
    (void)level;
    check(false, "base/platform.h has no input at pin %d", pin);
}

static void set_volts(void *board, uint8_t pin, uint16_t millivolts) {
    (void)millivolts;
    drive(board, pin, UNO_DRIVE_NONE);
}

static void listen(void *board, UnoListener *listener, void *context) {
    (void)board;
    (void)listener;
    (void)context;
    check(false, "base/platform.h has no times of edges");
}

static uint64_t now(void *board) {
    listen(board, NULL, NULL);
    return 0;
}

static void reset(void *board) {
    (void)board;
    target_reset();
}

static void cut_power(void *board) {
    (void)board;
    target_cut_power();
}

// The target fails the test by itself.
static const char *trouble(void *board) {
    (void)board;
    return NULL;
}

static bool is_out_of_time(void *board) {
    (void)board;
    return false;
}

static void run_scenario(void **path) {
    Script scenario;
    check(script_load(*path, &scenario), "the script is bad");
    uint32_t owed = 0;
    const Bench bench = {&owed,     run,    await_turn, send,  receive,   is_high, drive,
                         set_volts, listen, now,        reset, cut_power, trouble, is_out_of_time,
                         NULL,      NULL};
    target_new();
    const bool passed = bench_run(&bench, &scenario);
    script_free(&scenario);
    check(passed, "the script failed");
}

__attribute__((constructor)) static void register_scenarios(void) {
    static glob_t found;
    if (glob("tests/scenarios/*", 0, NULL, &found) != 0) {
        fputs("tests/scenarios has no scripts\n", stderr);
        exit(EXIT_FAILURE);
    }
    for (size_t index = 0; index < found.gl_pathc; index++) {
        if (talk_has_shark() || strstr(found.gl_pathv[index], "shark") == NULL) {
            check_register(found.gl_pathv[index], run_scenario);
        }
    }
}
