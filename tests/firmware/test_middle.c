// The middle end with no terminal and no port.
#include "front.h"

typedef struct {
    int steps;
    int crashes;
    int forbidders;
} Counts;

static Counts count_marks(void) {
    Counts counts = {0};
    for (int index = 0; index < scene.rows * scene.columns; index++) {
        const Mark *mark = &scene.cells.at[index / scene.columns][index % scene.columns];
        counts.steps += mark->last_step != MOVE_NONE;
        counts.crashes += mark->crashed;
        counts.forbidders += mark->forbids;
    }
    return counts;
}

TEST(two_keys_win_the_first_level_and_the_last_turn_has_its_crashes) {
    start();
    assert_string_equal(scene.title, "Level 1 of 60");
    assert_int_equal(count_marks().steps, 0);
    press("6");
    const Cell before = scene.player;
    press("L");
    assert_has(scene.message.text, "You won in 2 moves!");
    assert_int_equal(scene.levels[0].stars, 3);
    assert_true(cell_equals(scene.cells.came_from, before));
    assert_true(count_marks().steps >= 2);
    assert_int_equal(count_marks().crashes, count_marks().steps);
}

TEST(a_question_waits_for_its_answer_and_any_other_action_drops_it) {
    start();
    press("6\n");
    assert_int_equal(scene.question.kind, QUESTION_CONFIRM);
    act((Action){.kind = ACTION_NONE});
    act((Action){.kind = ACTION_ANSWER});
    assert_int_equal(scene.question.kind, QUESTION_NONE);
    assert_int_equal(scene.turn, 1);
    press("v");
    assert_int_equal(scene.question.kind, QUESTION_LEVEL);
    act((Action){.kind = ACTION_ANSWER, .level = 7});
    assert_int_equal(scene.question.kind, QUESTION_CONFIRM);
    act((Action){.kind = ACTION_ANSWER});
    assert_string_equal(scene.title, "Level 7 of 60");
}

TEST(a_solution_is_replayed_a_step_to_an_action_and_leaves_the_win) {
    start();
    act((Action){.kind = ACTION_SOLUTION, .confirmed = true});
    assert_true(scene.replaying);
    act((Action){.kind = ACTION_REPLAY_STEP});
    act((Action){.kind = ACTION_REPLAY_STEP});
    assert_false(scene.replaying);
    assert_int_equal(scene.turn, 1);
    assert_has(scene.message.text, "wins, as shown");
}

TEST(a_refused_move_names_the_robot_that_forbids_it) {
    start();
    act((Action){.kind = ACTION_ARCADE, .has_argument = true, .text = "5"});
    for (int turn = 0; turn < 20 && scene.message.tone != TONE_BAD; turn++) {
        assert_int_equal(count_marks().forbidders, 0);
        press("5");
    }
    press("5");
    assert_has(scene.message.text, "The guard refuses");
    assert_true(count_marks().forbidders > 0);
}

TEST(an_arcade_run_outlives_a_pulled_cable_and_a_blank_board) {
    start();
    act((Action){.kind = ACTION_ARCADE, .has_argument = true, .text = "11"});
    press("55");
    unplugged = true;
    press("1");
    assert_has(scene.message.text, "The Uno is gone.");
    talk_start();
    unplugged = false;
    requests_check_chip(&middle);
    press("1");
    assert_string_equal(scene.title, "Arcade, seed 11");
    assert_int_equal(scene.turn, 3);
}
