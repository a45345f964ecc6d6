// A pause must not change what was meant, and nor must the pace of a paste.
#include "dice.h"
#include "talk.h"

enum { LONG_PAUSE_MS = 600 };

static const char board[] = "3 9\nR........\n........I\nR........\n";

static char *at_pace(const char *text, uint32_t char_ms, uint32_t line_ms) {
    for (; *text != '\0'; text++) {
        target_send(text, 1);
        target_run(*text == '\n' ? line_ms : char_ms);
    }
    return await_all();
}

TEST(digits_that_continue_a_problems_unended_line_are_never_played) {
    static const char *const problems[] = {"judge\n1 9\nR.......I\n5", "shark\n1 1\n1 2 7\n2 4"};
    for (size_t index = 0; index < (talk_has_shark() ? 4 : 2); index++) {
        talk_start();
        assert_has(say(problems[index / 2]), "\n> ");
        assert_has((index % 2 == 0 ? say : type)("66\n"), "a pause ended that problem early");
        assert_has(say("board\n"), "Level 1 | moves 0");
        assert_has(say("66\n"), "You won");
    }
}

TEST(a_burst_that_is_not_yet_a_whole_command_waits_for_the_rest) {
    static const char *const cases[][3] = {
        {"level ", "5\n", "Level 5 | moves 0"},
        {"lev", "el 12", "Level 12 |"},
        {"level", "s\n", "Stars: "},
        {"guard", " off\n", "guard is off"},
        {"guard o", "n\n", "guard is on"},
        {"new ea", "sy 7\n", "easy, seed 7"},
        {"new easy ", "7\n", "easy, seed 7"},
        {"level", "help", "this list"},
    };
    for (size_t index = 0; index < COUNT(cases); index++) {
        talk_start();
        assert_string_equal(say(cases[index][0]), cases[index][0]);
        const char *text = say(cases[index][1]);
        assert_has(text, cases[index][2]);
        assert_lacks(text, "error");
    }
}

TEST(a_line_that_began_as_typing_waits_for_enter) {
    talk_start();
    type("level");
    assert_string_equal(say(" 1"), " 1");
    assert_has(type("5\r"), "Level 15 | moves 0");
}

TEST(a_monitor_with_no_line_ending_is_never_left_waiting) {
    talk_start();
    say("x");
    assert_has(say("board"), "Level 1 |");
    assert_has(say("guard"), "error: give on or off");
    assert_has(say("level 2"), "Level 2 |");
    assert_has(say("1"), "moves 1");
    assert_has(say("26"), "You won");
    assert_has(say("u"), "moves 2");
    for (const char *const *line = (const char *const[]){"load", "2 3", "R..", "..I", NULL};
         *line != NULL; line++) {
        say(*line);
    }
    assert_has(say("4"), "the guard refuses");
}

TEST(a_paste_gives_the_same_result_at_any_pace) {
    static const uint32_t paces[][2] = {
        {1, 1}, {4, 4}, {9, 100}, {22, 22}, {60, 60}, {1, LONG_PAUSE_MS}, {450, 450}};
    for (size_t index = 0; index < COUNT(paces); index++) {
        talk_start();
        const char *text = at_pace(format("judge\n%s5\n", board), paces[index][0], paces[index][1]);
        assert_has(text, "\n.........\n........I\n.........\n> ");
        check(strstr(text, "R...") == NULL || count_of(text, "R........\n") == 2,
              "the echo is not whole:\n%s", text);
        at_pace("load\n1 4\nR..I\n54\n", paces[index][0], paces[index][1]);
        assert_has(say("board\n"), "Caught at X! Type undo or restart.\nLoaded board | moves 2");
        assert_has(script("undo\n4\n"), "the guard refuses");
    }
}

TEST(a_sender_that_waits_for_each_answer_keeps_its_moves_in_the_load) {
    talk_start();
    assert_has(say("load 1 4 R..I\n\5"), "until Enter, moves are part of the load");
    assert_has(say("54\n\5"), "Caught");
}

TEST(moves_after_a_quick_load_are_guarded) {
    talk_start();
    say("load\n1 3\nR.I\n");
    assert_has(say("4\n"), "the guard refuses");
}

TEST(a_caught_run_stays_caught_whatever_is_typed_next) {
    talk_start();
    assert_has(script("guard off\narcade 5\nt\nw\n5 5\n"), "The run is over");
    const char *before = script("board\nscores\n");
    assert_has(say("..\n"), "error: ");
    assert_string_equal(script("board\nscores\n"), before);
}

TEST(text_outside_ascii_gets_its_cause_and_nothing_of_its_line_is_played) {
    static const char *const lines[] = {"6\xEF\xBC\x96\n", "level \xEF\xBC\x92\n", "\xE3\x85\x8E",
                                        "judge\n1 4\nI\xE2\x80\xA6\n66\n",
                                        "shark\n\xEF\xBC\x91 1\n1 2 7\n2 4\n"};
    talk_start();
    for (size_t index = 0; index < COUNT(lines) - !talk_has_shark(); index++) {
        const char *text = say(lines[index]);
        assert_has_once(text, "error: ");
        assert_has(text, "text outside ASCII. Is an input method on, or were three dots made one?");
    }
    assert_has(say("board\n"), "Level 1 | moves 0");
    assert_lacks(say("nope\n"), "ASCII");
}

// It waits for the chip after each line, as a script must. Returns the script, with | at its cuts.
static const char *send_cut(const char *lines, Dice *dice) {
    static const uint32_t pauses[] = {8, 25, 45, 150, LONG_PAUSE_MS};
    static char cuts[1024];
    char *next = cuts;
    for (; *lines != '\0'; lines++) {
        target_send(lines, 1);
        *next++ = *lines;
        if (dice_roll(dice, 0, 7) == 0) {
            const uint32_t pause = pauses[dice_roll(dice, 0, COUNT(pauses) - 1)];
            target_settle(pause);
            next += sprintf(next, "|%u|", pause);
        } else if (*lines == '\n') {
            target_settle(40);
        }
    }
    *next = '\0';
    return cuts;
}

// A rest in the last line is taken for the end of a paste, so there the answer may be taken back.
TEST(a_problem_that_is_cut_by_pauses_gets_its_answer_or_an_error) {
    static const char *const problems[][2] = {
        {"judge\n2 7\nR......\n......I\n545\n", "\n.......\n...R.I.\n> "},
        {"judge\r\n1 12\r\nR..........I\r\n554\r\n", "\n...R......I.\n> "},
        {"judge 1 7 R.....I 555\n", "\n...R..I\n> "},
        {"shark\n1 10\n1 2 7\n2 4\n", "\n1\n> "}};
    const uint64_t pastes = check_whole_proof() ? 20000 : 120;
    uint64_t answered = 0;
    for (uint64_t seed = 0; seed < pastes; seed++) {
        const char *const *problem = problems[seed % (COUNT(problems) - !talk_has_shark())];
        talk_start();
        const char *cuts = send_cut(problem[0], &(Dice){seed});
        const char *text = await_all();
        const bool refused = strstr(text, "error: ") != NULL;
        check(refused || strstr(text, problem[1]) != NULL, "seed %d:\n%s\ngave\n%s", (int)seed,
              cuts, text);
        answered += !refused;
    }
    check(answered > pastes * 3 / 4, "only %d were answered", (int)answered);
}

TEST(a_bad_problem_that_a_rest_cuts_anywhere_gives_one_error_and_plays_nothing) {
    static const char *const problems[] = {"3 3\nI.x\n...\n..R\n66\n", "1 4\nI..R\n5x66\n",
                                           "2 1\n9 1 1\n1 1 1\n2 2\n"};
    talk_start();
    for (size_t index = 0; index < COUNT(problems) - !talk_has_shark(); index++) {
        for (int cut = 1; problems[index][cut] != '\0'; cut++) {
            const char *text =
                say(format("%s\n%.*s", index < 2 ? "judge" : "shark", cut, problems[index]));
            text = format("%s%s", text, say(problems[index] + cut));
            check(count_of(text, "error: ") == 1 && strstr(text, "| moves") == NULL, "%d:\n%s", cut,
                  text);
        }
    }
}
