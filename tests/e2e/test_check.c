// crazy check, on the programs of tests/solutions and on small scripts.
#include "process.h"

#include <signal.h>
#include <unistd.h>

static const char JUDGE[] = BUILD "/tests/solutions/judge";
static const char SHARK[] = BUILD "/tests/solutions/shark";

static Process check_script(const char *script) {
    return run(WORDS(CRAZY, "check", "23290", "--", "sh", "-c", script, SHARK), "");
}

static void assert_found(const char *problem, const char *program, const char *mistake) {
    const Process crazy = run(WORDS(CRAZY, "check", problem, "--", program, mistake), "");
    check(crazy.status == 5, "%s: status %d\n%s", mistake, crazy.status, crazy.err);
    assert_has(crazy.err, "gave a wrong answer");
    assert_has(crazy.err, "The chip confirms");
    const Process right = run(WORDS(program), crazy.out);
    assert_string_not_equal(run(WORDS(program, mistake), crazy.out).out, right.out);
}

TEST(right_programs_pass_whatever_their_line_ends) {
    Process crazy = run(WORDS(CRAZY, "check", "judge", "--", JUDGE, "--seed"), "");
    assert_status(crazy, 0);
    assert_string_equal(crazy.out, "");
    assert_has(crazy.err, "no difference on ");
    assert_status(run(WORDS(CRAZY, "check", "shark", "--seed", "7", "--", SHARK), ""), 0);
}

// make test plants only the first mistake of each list, and make proof all.
TEST(planted_mistakes_are_found) {
    static const char *const on_boards[] = {
        "third-survives",    "64-moves",  "crash-before-catch", "no-crashes", "stay-is-no-turn",
        "last-move-is-safe", "one-digit", "from-zero",          "99-columns", "99-rows"};
    static const char *const at_sea[] = {
        "clockwise", "16-bits",          "blocked-fish-die", "no-revisit",  "revisit-counts",
        "last-tie",  "smell-everywhere", "long-smell",       "short-smell", "lazy-shark"};
    for (size_t index = 0; index < (check_whole_proof() ? COUNT(on_boards) : 1); index++) {
        assert_found("8972", JUDGE, on_boards[index]);
        assert_found("23290", SHARK, at_sea[index]);
    }
}

TEST(a_finding_is_minimal_and_explained) {
    const Process crazy = run(WORDS(CRAZY, "check", "8972", "--", JUDGE, "from-zero"), "");
    assert_status(crazy, 5);
    assert_int_equal(count_of(crazy.out, "R"), 1);
    assert_in_range(count_of(crazy.out, "."), 0, 2);
    assert_has(crazy.err, "  > kraj 1\nYour program's answer:\n  > kraj 0\n         ^\n");
    assert_has(crazy.err, "A well-known mistake");
    assert_has(crazy.err, "crazy judge --trace");
}

TEST(a_mistake_is_not_named_by_chance) {
    // On its smallest input, fish that turn clockwise give the same answer.
    const Process crazy = run(WORDS(CRAZY, "check", "23290", "--", SHARK, "revisit-counts"), "");
    assert_has(crazy.err, "counts twice");
}

TEST(the_order_in_which_runs_end_does_not_change_the_finding) {
    assert_string_equal(check_script("[ $(($$ % 3)) = 0 ] && sleep 0.01; exec $0 clockwise").out,
                        check_script("exec $0 clockwise").out);
}

TEST(crashes_and_floods_are_findings) {
    assert_has(check_script("kill -SEGV $$").err, "crashed with signal 11");
    assert_has(check_script("yes").err, "printed more than 256 KB");
    const Process crazy = check_script("$0; echo oops >&2; exit 3");
    assert_status(crazy, 5);
    assert_has(crazy.err, "crashed with exit status 3");
    assert_has(crazy.err, "    oops\n");
    assert_string_equal(crazy.out, "");
}

TEST(shrinking_keeps_the_kind_of_finding) {
    // The status is the count of fish, so an input with fewer would fail in another way.
    const Process crazy =
        check_script("read m s; [ $m = 1 ] || exit $m; { echo $m $s; cat; } | $0");
    assert_status(crazy, 5);
    assert_int_equal(number_after(crazy.err, "exit status "), strtol(crazy.out, NULL, 10));
}

TEST(a_hang_is_a_finding) {
    const Process crazy =
        run(WORDS(CRAZY, "check", "23290", "--time-limit", "0.01", "--", "sleep", "1000"), "");
    assert_status(crazy, 5);
    assert_has(crazy.err, "ran past the --time-limit of 0.01 s");
}

TEST(no_grandchild_outlives_the_command) {
    static const int signals[] = {SIGTERM, SIGKILL};
    for (size_t index = 0; index < COUNT(signals); index++) {
        const char *path = write_text("grandchild", "");
        Process crazy =
            process_start(WORDS(CRAZY, "check", "8972", "--time-limit", "1000", "--", "sh", "-c",
                                "setsid sh -c 'echo $$ >>$0; exec sleep 1000' $0 & wait", path),
                          "");
        await(strchr(read_text(path), '\n') != NULL, "the program did not start");
        const pid_t grandchild = (pid_t)strtol(read_text(path), NULL, 10);
        kill(crazy.pid, signals[index]);
        process_wait(&crazy);
        assert_status(crazy, 128 + signals[index]);
        await(kill(grandchild, 0) != 0, "the grandchild lives on");
    }
}

TEST(bad_usage_gets_one_error) {
    const char *const *const commands[] = {
        WORDS(CRAZY, "check"),
        WORDS(CRAZY, "check", "8972"),
        WORDS(CRAZY, "check", "1000", JUDGE),
        WORDS(CRAZY, "check", "8972", "--", "./no-such-program"),
        WORDS(CRAZY, "check", "8972", "--time-limit", "0", JUDGE),
        WORDS(CRAZY, "check", "8972", "--seed", "x", JUDGE),
        WORDS(CRAZY, "judge", "--seed", "1")};
    for (size_t index = 0; index < COUNT(commands); index++) {
        const Process crazy = run(commands[index], "");
        assert_status(crazy, 2);
        assert_has_once(crazy.err, "\n");
    }
}

TEST(a_finding_stands_when_the_chip_cannot_be_reached) {
    const Process crazy = run(
        WORDS(CRAZY, "check", "8972", "--port", scratch_path("no-port"), JUDGE, "from-zero"), "");
    assert_status(crazy, 5);
    assert_has(crazy.err, "could not be asked");
}
