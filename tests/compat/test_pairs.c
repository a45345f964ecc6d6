// A released tool drives this tree's hex, and this tree's tool drives the released hex.
#include "cable.h"
#include "release.h"
#include "sea_model.h"

#include <limits.h>

static char tool[PATH_MAX];
static Age tool_age;
static Model model;
static char moves[MODEL_MOVES + 1];

static void connect_pair(Age of_tool, Age of_hex) {
    tool_age = of_tool;
    snprintf(tool, sizeof tool, "%s", release_file(of_tool, "crazy-stepped"));
    release_start(of_hex);
}

#define TEST_BOTH_WAYS(name)            \
    static void name(void);             \
    TEST(old_tool_and_new_hex_##name) { \
        connect_pair(OLD, NEW);         \
        name();                         \
    }                                   \
    TEST(new_tool_and_old_hex_##name) { \
        connect_pair(NEW, OLD);         \
        name();                         \
    }                                   \
    static void name(void)

static Process crazy(const char *const *words, const char *input) {
    return cable_run(&(Cable){.uno = target_uno(), .tool = tool}, words, input);
}

static const char *answer(const char *const *words, const char *input) {
    const Process process = crazy(words, input);
    assert_status(process, 0);
    assert_string_equal(process.err, "");
    return process.out;
}

// Types the keys and quits. Returns all that was drawn.
static const char *play(const char *file, const char *keys) {
    Cable cable = {.uno = target_uno(), .tool = tool, .on_terminal = true};
    const Process process = cable_run(&cable, WORDS("play", file), format("%sq", keys));
    assert_status(process, 0);
    await_all();
    return process.out;
}

TEST_BOTH_WAYS(judge) {
    for (uint64_t seed = 0; seed < 8; seed++) {
        model_any_game(&model, seed, 20, moves);
        assert_string_equal(answer(WORDS("judge"), model_problem(&model, moves)),
                            model_answer(&model, moves));
    }
    model_lasting_game(&model, &(Dice){1}, 100, 100, 50, 30, moves);
    assert_string_equal(answer(WORDS("judge"), model_problem(&model, moves)),
                        model_answer(&model, moves));
}

TEST_BOTH_WAYS(trace_the_judge) {
    assert_string_equal(answer(WORDS("judge", "--trace"), "3 4 R... ...I R... 55"),
                        "turn 1: move 5, 2 crashed\n....\n...I\n....\n"
                        "turn 2: move 5, 0 crashed\n....\n...I\n....\n"
                        "answer\n....\n...I\n....\n");
    assert_string_equal(answer(WORDS("judge", "--trace"), "1 3 R.I 5455"),
                        "turn 1: move 5, 0 crashed\n.RI\n"
                        "turn 2: move 4, walked into the robot at row 1, column 2\n"
                        "answer\nkraj 2\n");
}

TEST_BOTH_WAYS(answer_and_trace_the_shark) {
    for (uint64_t seed = 0; seed < 3; seed++) {
        const char *input = sea_model_input(seed, 10);
        const char *trace = sea_model_trace(input);
        assert_string_equal(answer(WORDS("shark"), input), sea_model_answer(trace));
        assert_string_equal(answer(WORDS("shark", "--trace"), input), trace);
    }
}

// Only the chip can find these two faults, since they take playing.
TEST_BOTH_WAYS(place_a_refusal_in_its_file) {
    static const char *const cases[][3] = {
        {"judge", "1 3\nI..\n\n66\n6\n", "5: move 3 leaves the board"},
        {"shark", "\n4 100\n1 1 8\n4 1 6\n2 1 4\n2 2 2\n4 4\n",
         "2: round 46: the count of fish passes 4,294,967,295"}};
    for (size_t index = 0; index < COUNT(cases); index++) {
        const char *path = write_text("bad", cases[index][1]);
        const Process process = crazy(WORDS(cases[index][0], path), "");
        assert_status(process, 1);
        assert_string_equal(process.out, "");
        assert_string_equal(process.err, format("%s:%s\n", path, cases[index][2]));
    }
}

TEST_BOTH_WAYS(give_info) {
    const char *info = answer(WORDS("info"), "");
    assert_has(info, "crazy-arduino ");
    assert_int_equal(number_after(info, "protocol "), 1);
    assert_has(info, "100x100");
}

TEST_BOTH_WAYS(run_a_console_script) {
    const char *text = answer(WORDS("console"), "66\nnext\nhint\n17\njudge\n1 3\nR.I\n5\nlevels\n");
    assert_has(text, "You won in 2 moves");
    assert_has(text, "hint: 1");
    assert_has(text, "the guard refuses 7");
    assert_has(text, "\n.RI\n");
    assert_has(text, "01:*** 02:---");
}

TEST_BOTH_WAYS(play_levels_on_the_full_screen) {
    const char *drawn =
        play(NULL, tool_age == OLD ? "66\ni1726\n5" : "66\niy1726\n5"); // y takes the hint
    assert_has(drawn, "Hint: 1");
    assert_has(drawn, "refuses 7");
    assert_has(say("levels\n"), "01:*** 02:**- 03:---");
    const char *status = say("board\n");
    assert_int_equal(number_after(status, "\nLevel "), 3);
    assert_int_equal(number_after(status, "| moves "), 1);
}

TEST_BOTH_WAYS(play_a_puzzle_on_the_full_screen) {
    play(NULL, "peasy 7\n");
    assert_has(say("board\n"), "Puzzle easy, seed 7 ");
}

TEST_BOTH_WAYS(play_a_file_on_the_full_screen) {
    model_lasting_game(&model, &(Dice){8}, 30, 60, 30, 6, moves);
    const char *file = write_text("game", model_problem(&model, format("%.4s", moves)));
    remove(scratch_path("saved"));
    play(file, format("xxxxzx%ss%s\n", moves + 4, scratch_path("saved")));
    assert_string_equal(read_text(scratch_path("saved")), model_problem(&model, moves));
    assert_string_equal(release_game(), model_problem(&model, moves));
}

static void start_run_for_old_tool(void) {
    connect_pair(OLD, NEW);
    assert_has(script("level 2\narcade 7\nteleport\n"), "wave 1");
}

TEST(the_old_console_goes_on_with_a_run) {
    start_run_for_old_tool();
    const char *expected = say("teleport\n") + strlen("teleport\n");
    expected = format("%.*s", (int)(strlen(expected) - strlen("> ")), expected);
    start_run_for_old_tool();
    assert_has(answer(WORDS("info"), ""), "100x100");
    assert_has(answer(WORDS("console"), "teleport\n"), expected);
}

TEST(the_old_tool_judges_during_a_run_and_says_that_a_game_gave_way) {
    start_run_for_old_tool();
    const Process judge = crazy(WORDS("judge"), "1 3 R.I 5");
    assert_status(judge, 0);
    assert_string_equal(judge.out, ".RI\n");
    assert_has(judge.err, "gave way to this problem");
}

TEST(the_old_full_screen_goes_on_with_a_run_or_else_plays_the_campaign) {
    start_run_for_old_tool();
    if (strstr(answer(WORDS("--version"), ""), "1.0.0") == NULL) { // which has no arcade
        assert_has(play(NULL, "t"), "Arcade, seed 7");
        assert_has(say("board\n"), "safe teleports 4");
        return;
    }
    assert_has(play(NULL, "126"), "Level 2");
    assert_has(say("levels\n"), "02:***");
}
