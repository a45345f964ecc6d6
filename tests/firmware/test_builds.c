// The firmware as the Arduino IDE builds it, and with the choices of config.h.
#include "talk.h"
#include "target_uno.h"

#define LEAST_BUILD BUILD "/variants/least/crazy"

static uint8_t saved[TARGET_EEPROM_SIZE];

static const char *start_with_saved(const char *build) {
    target_new_with(build);
    memcpy(target_eeprom(), saved, sizeof saved);
    target_cut_power();
    return await_all();
}

static void play_and_save(const char *build) {
    memset(saved, 0xFF, sizeof saved);
    start_with_saved(build);
    script("66\nnext\nhint\n126\nguard off\nnew medium 46\n");
    memcpy(saved, target_eeprom(), sizeof saved);
}

TEST(the_sketch_saves_the_same_bytes_as_makes_hex) {
    uint8_t by_make[sizeof saved];
    play_and_save(BUILD "/crazy");
    memcpy(by_make, saved, sizeof saved);
    play_and_save(SKETCH_BUILD);
    assert_memory_equal(saved, by_make, sizeof saved);
    assert_has(start_with_saved(BUILD "/crazy"), "Puzzle medium, seed 46");
}

TEST(a_part_that_is_left_out_says_so_and_saves_stay_whole) {
    static const char *const lines[] = {"new hard 1\n", "arcade\n", "next\n",
                                        "shark\n1 1\n1 2 7\n2\n4\n", "shark 1 1 1 2 7 2 4\n"};
    play_and_save(BUILD "/crazy");
    assert_has(start_with_saved(LEAST_BUILD), "Puzzle medium, seed 46");
    for (size_t index = 0; index < COUNT(lines); index++) {
        const char *text = say(lines[index]);
        assert_has_once(text, "error: ");
        assert_has(text, "built without");
    }
    assert_has(say("board\n"), "seed 46 | moves 0");
    assert_has(say("levels\n"), "01:*** 02:**-");
    assert_has(ask("SEA 1 1 1 2 7 2 4"), "!this firmware was built without");
    assert_has(ask("CHOOSE 1 1"), "!this firmware was built without");
    assert_memory_equal(target_eeprom(), saved, sizeof saved);
}

TEST(the_sketch_leaves_out_the_shark_and_says_so) {
    target_new_with(SKETCH_BUILD);
    await_all();
    assert_has(say("shark 1 1 1 2 7 2 4\n"), "built without");
}

TEST(the_sketches_for_smaller_boards_play_and_keep_stars) {
    static const char *const builds[] = {SKETCH_FOR("nano"), SKETCH_FOR("mini")};
    for (size_t index = 0; index < COUNT(builds); index++) {
        target_new_with(builds[index]);
        await_all();
        assert_has(script("66\nnext\nhint\n126\n"), "Par, with help");
        target_cut_power();
        await_all();
        assert_has(say("levels\n"), "01:*** 02:**-");
    }
}

TEST(leaving_parts_out_makes_room) {
    assert_true(load_hex(LEAST_BUILD ".hex")->end + 3000 < load_hex(BUILD "/crazy.hex")->end);
}

TEST(at_9600_baud_a_paste_is_still_a_paste) {
    target_new_with(BUILD "/variants/slow/crazy");
    uno_set_baud(target_uno(), 9600);
    assert_has(await_all(), "Level 1 |");
    assert_string_equal(say("judge\n2 4\nR...\n...I\n5\n"), "judge\n....\n.R.I\n> ");
    assert_has(say("66"), "You won");
}
