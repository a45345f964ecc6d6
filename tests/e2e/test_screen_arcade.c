// The arcade on the full screen.
#include "terminal.h"

static void start_run(void) {
    press("a", "2", "Enter");
    see_both("Arcade, seed 2", "Safe teleports 6");
}

// The guard is off, and the robots come to a player who stays.
static void get_caught(void) {
    press("g", "w");
    press("-N", "30", "5");
    see("Caught in wave");
}

TEST(a_run_ends_among_the_scores_and_the_level_keeps_its_moves) {
    play_start_sim(NULL);
    press("6");
    start_run();
    press("w");
    see_both("Waiting scored double", "# .");
    press("v", "Enter");
    see("Leave this run unfinished?");
    press("n");
    get_caught();
    see("Your best run!");
    press("=");
    see("seed 2      this run");
    press("Space", "c");
    see_both("Level 1 of 60", "Moves  1");
}

TEST(a_narrow_window_keeps_the_score_and_the_keypad) {
    play_start_sim(NULL);
    start_run();
    tmux("resize-window", "-x", "58", "-y", "22");
    see_both("wave 1  score 0  safe 6", "4 5 6");
    press("t");
    see("safe 5");
}

TEST(a_run_is_played_again_after_a_power_cut) {
    play_start("NO_COLOR=1", format("--port=%s", sim_port_start(NULL)), NULL);
    start_run();
    press("t", "t");
    see("Safe teleports 4");
    replug();
    press("t");
    see_both("Safe teleports 3", "Arcade, seed 2");
    sim_port_stop();
}

TEST(a_run_on_the_chip_goes_on_but_cannot_be_played_again) {
    char port[256];
    snprintf(port, sizeof port, "--port=%s", sim_port_start(NULL));
    run(WORDS(CRAZY, "console", port), "arcade 2\nteleport\n");
    play_start("NO_COLOR=", port, NULL);
    see_both("Arcade, seed 2", "Safe teleports 5");
    replug();
    see_both("has lost the run", "Level 1 of 60");
    sim_port_stop();
}
