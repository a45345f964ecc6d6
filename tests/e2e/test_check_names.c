// What crazy check says of a wrong answer: the name of the mistake, and the rows that differ.
#include "process.h"

static const char JUDGE[] = BUILD "/tests/solutions/judge";
static const char SHARK[] = BUILD "/tests/solutions/shark";

TEST(equal_rows_are_folded) {
    const Process crazy = run(WORDS(CRAZY, "check", "8972", "--", JUDGE, "99-rows"), "");
    assert_status(crazy, 5);
    assert_int_equal(count_of(crazy.err, " are the same in both]\n"), 2);
    assert_has(crazy.err, "The right answer:\n    [rows 1 to ");
    assert_in_range(count_of(crazy.err, "\n"), 8, 30);
    assert_lacks(crazy.err, "well-known");
}

// make test plants only the first mistake, and make proof all, with several seeds.
TEST(a_mistake_gets_its_own_name_or_none) {
    static const struct {
        const char *program;
        const char *mistake;
        const char *name;
    } planted[] = {
        {JUDGE, "stay-is-no-turn", "robots rest"},
        {JUDGE, "third-survives", "in pairs"},
        {JUDGE, "crash-before-catch", "catch comes first"},
        {JUDGE, "no-crashes", "become one"},
        {JUDGE, "last-move-is-safe", "on the last move"},
        {JUDGE, "from-zero", "fatal move is not"},
        {JUDGE, "64-moves", NULL},
        {JUDGE, "one-digit", NULL},
        {JUDGE, "99-columns", NULL},
        {SHARK, "clockwise", "turn clockwise"},
        {SHARK, "blocked-fish-die", "vanishes"},
        {SHARK, "no-revisit", "never enters"},
        {SHARK, "revisit-counts", "counts twice"},
        {SHARK, "last-tie", "last of equal"},
        {SHARK, "smell-everywhere", "whole path"},
        {SHARK, "long-smell", "three rounds"},
        {SHARK, "short-smell", "one round"},
        {SHARK, "lazy-shark", "shark stays"},
        {SHARK, "16-bits", NULL},
    };
    for (size_t index = 0; index < (check_whole_proof() ? 3 * COUNT(planted) : 1); index++) {
        const size_t row = index % COUNT(planted);
        const Process crazy =
            run(WORDS(CRAZY, "check", planted[row].program == JUDGE ? "8972" : "23290", "--seed",
                      format("%zu", 1 + index / COUNT(planted)), "--", planted[row].program,
                      planted[row].mistake),
                "");
        assert_status(crazy, 5);
        if (planted[row].name != NULL) {
            assert_has(crazy.err, planted[row].name);
        } else {
            assert_lacks(crazy.err, "well-known");
        }
    }
}
