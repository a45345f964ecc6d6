// The middle end, while someone plays by the handheld's stick.
#include "front.h"
#include "hands.h"

static void start_handheld(void) {
    start();
    target_new_with(HANDHELD_BUILD);
    hands_say("");
    come_back();
}

TEST(a_move_by_stick_is_followed_and_not_put_back) {
    start_handheld();
    hands_play(6);
    requests_check_chip(&middle);
    assert_string_equal(middle.mirror.now.moves, "6");
    press("6");
    assert_int_equal(middle.mirror.now.status.situation, SITUATION_WON);
}

TEST(a_key_that_was_meant_for_the_game_before_that_move_is_dropped) {
    start_handheld();
    hands_play(6);
    press("5");
    assert_string_equal(middle.mirror.now.moves, "6");
}

TEST(a_run_goes_on_by_stick_and_by_key) {
    start_handheld();
    assert_true(requests_change_game(&middle, false, "ARCADE 1"));
    assert_true(requests_ask(&middle, "GUARD 0"));
    act((Action){0});
    hands_play(5);
    requests_check_chip(&middle);
    assert_int_equal(middle.mirror.now.arcade.actions, 1);
    assert_false(middle.mirror.log.is_whole);
    press("5");
    assert_int_equal(middle.mirror.now.arcade.actions, 2);
}

TEST(after_a_pulled_cable_the_game_is_still_put_back) {
    start_handheld();
    press("6");
    unplugged = true;
    requests_check_chip(&middle);
    target_cut_power();
    hands_say("");
    unplugged = false;
    requests_check_chip(&middle);
    hands_say(frame('A', "BYE"));
    assert_has(hands_say("board\n"), "moves 1");
}
