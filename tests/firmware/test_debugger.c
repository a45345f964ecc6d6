// crazy-sim --gdb, with the real avr-gdb.
#include "../probes/scenarios.h"
#include "process.h"

#include <arpa/inet.h>
#include <signal.h>
#include <unistd.h>

#define CHOOSE_SCENARIO "set *(char *)0x80003E = %d\n"

enum { MOST_WORDS = 8 };

static const char GAME[] = BUILD "/debug/crazy.elf";
static const char PROBE[] = BUILD "/tests/probes/crash.elf";

static Process sim;
static unsigned long port;

static void stop_leftover(void) {
    if (sim.pid != 0) {
        process_stop(&sim);
    }
    sim.pid = 0;
}

static void start(const char *const *more, const char *input) {
    stop_leftover();
    atexit(stop_leftover);
    const char *words[MOST_WORDS] = {CRAZY_SIM, "--gdb", "0"};
    for (size_t index = 0; more[index] != NULL; index++) {
        words[3 + index] = more[index];
    }
    sim = process_start(words, input);
    await(strchr(process_err_so_far(&sim), '\n') != NULL, "crazy-sim says nothing");
    port = number_after(process_err_so_far(&sim), "target remote 127.0.0.1:");
}

static Process ended_sim(void) {
    process_wait(&sim);
    const Process ended = sim;
    sim.pid = 0;
    return ended;
}

static Process start_gdb(const char *elf, const char *commands) {
    const char *file = write_text("gdb", format("target remote 127.0.0.1:%lu\n%s", port, commands));
    return process_start(WORDS("avr-gdb", "-nx", "-batch", "-x", file, elf), "");
}

static Process debug(const char *elf, const char *commands) {
    Process gdb = start_gdb(elf, commands);
    process_wait(&gdb);
    assert_status(gdb, 0);
    return gdb;
}

TEST(a_breakpoint_in_a_turn_shows_its_variables_and_callers) {
    start(WORDS(GAME), "level 1\n66\n");
    const char *out = debug(GAME, "break game_move\ncontinue\nnext\nnext\nprint/d move\n"
                                  "print/d game->position.turns\nbacktrace\n"
                                  "watch -l game->position.turns\ncontinue\n"
                                  "delete\ncontinue\n")
                          .out;
    assert_has(out, "$1 = 6\n$2 = 0\n");
    assert_has(out, "rules/game.c:");
    assert_has(out, " in session_move (");
    assert_has(out, "main () at firmware/src/avr/main.c:");
    assert_has(out, "New value = 1");
    assert_has(out, "exited normally");
    const Process ended = ended_sim();
    assert_status(ended, 0);
    assert_has(ended.out, "You won");
}

TEST(what_gdb_writes_is_what_the_game_plays) {
    start(WORDS(GAME), "level 1\n55\n");
    debug(GAME, "break *game_move\ncontinue\nset $r22 = 6\ncontinue\nset $r22 = 6\ndetach\n");
    assert_has(ended_sim().out, "You won");

    start(WORDS(GAME), "level 1\n6\n");
    debug(GAME, "break game_move\ncontinue\nset var game->outcome = OUTCOME_WON\ndetach\n");
    assert_has(ended_sim().out, "error: ");
}

// The watchdog and the timers go by these cycles. The probe's crash ends the count.
TEST(a_stop_takes_none_of_the_chips_time) {
    unsigned long cycles[2];
    for (size_t stops = 0; stops < COUNT(cycles); stops++) {
        start(WORDS("--stats", PROBE), "");
        debug(PROBE, format(CHOOSE_SCENARIO "%scontinue\n", CRASH_BAD_OPCODE,
                            stops > 0 ? "stepi 5\nshell sleep 0.2\n" : ""));
        cycles[stops] = number_after(ended_sim().err, "cycles: ");
    }
    assert_int_equal(cycles[0], cycles[1]);
}

TEST(a_step_over_sleep_passes_over_the_interrupt_that_ends_it) {
    start(WORDS(GAME), "");
    const char *code =
        run(WORDS("avr-gdb", "-nx", "-batch", "-ex", "disassemble main", GAME), "").out;
    const char *offset = strstr(code, ">:\tsleep");
    check(offset != NULL, "main does not sleep:\n%s", code);
    while (*offset != '+') {
        offset--;
    }
    const unsigned long sleep_at = number_after(offset, "+");
    const Process gdb =
        debug(GAME, format("tbreak *main + %lu\ncontinue\nstepi\nx/i $pc\nkill\n", sleep_at));
    assert_has(gdb.out, format("<main+%lu>:", sleep_at + 2));
    assert_status(ended_sim(), 0);
}

TEST(ctrl_c_stops_a_running_chip_and_another_gdb_may_follow) {
    start(WORDS("--pty", scratch_path("port"), GAME), "");
    Process gdb = start_gdb(GAME, "set debug remote 1\ncontinue\nbacktrace\n");
    await(strstr(process_err_so_far(&gdb), "$c#63") != NULL, "gdb does not continue");
    kill(gdb.pid, SIGINT);
    process_wait(&gdb);
    assert_has(gdb.out, "received signal SIGINT");
    assert_has(debug(GAME, "break platform_keep_alive\ncontinue\nkill\n").out,
               ", platform_keep_alive (");
    assert_status(ended_sim(), 0);
}

TEST(a_crash_stops_in_the_debugger_at_its_instruction) {
    start(WORDS(PROBE), "");
    const Process gdb =
        debug(PROBE, format(CHOOSE_SCENARIO "continue\nx/i $pc\ncontinue\n", CRASH_WILD_STORE));
    assert_has(format("%s%s", gdb.out, gdb.err), "an access outside RAM");
    assert_has(gdb.out, "received signal SIGSEGV");
    assert_has(gdb.out, "sts\t0x9000");
    assert_status(ended_sim(), 3);
}

TEST(monitor_reset_starts_the_program_again) {
    start(WORDS(GAME), "level 1\n66\n");
    const Process gdb = debug(GAME, "break game_move\ncontinue\nmonitor rest\nmonitor reset\n"
                                    "maintenance flush register-cache\nprint/d (int)$pc\n"
                                    "delete\nbreak main\ncontinue\ndelete\ncontinue\n");
    assert_has_once(format("%s%s", gdb.out, gdb.err), "The only monitor command is reset.");
    assert_has(gdb.out, "$1 = 0\n");
    assert_has(gdb.out, "Breakpoint 2, main");
    assert_status(ended_sim(), 0);
}

TEST(it_listens_on_the_loopback_address_only) {
    start(WORDS(GAME), "");
    const char *sockets = read_text("/proc/net/tcp");
    assert_has_once(sockets, format(":%04lX 00000000:0000 0A", port));
    assert_has(sockets, format(" %08X:%04lX 00000000:0000 0A", htonl(INADDR_LOOPBACK), port));
}

TEST(a_busy_port_is_one_error_and_a_signal_ends_the_wait) {
    start(WORDS(GAME), "");
    const Process second = run(WORDS(CRAZY_SIM, "--gdb", format("%lu", port), GAME), "");
    assert_status(second, 1);
    assert_has_once(second.err, "\n");
    assert_has(second.err, format("cannot listen on 127.0.0.1:%lu: Address already in use", port));
    kill(sim.pid, SIGTERM);
    assert_status(ended_sim(), 0);
}
