// The full screen's calendar, and its shared runs.
#include "terminal.h"

TEST(a_past_day_is_picked_from_the_calendar) {
    play_start_sim(NULL);
    press("#");
    see_both("Streak of days: 0", "today");
    press("Up");
    see("would count as late");
    press("Enter");
    see_both("Daily, ", "To win ***+");
}

TEST(a_run_is_saved_printed_and_watched) {
    play_start_sim(NULL);
    press("a", "11", "Enter", "5", "5", "1");
    assert_lacks(see("Tab steps on"), "runTab");
    assert_string_equal(saved_game(), "run=1.11.551\n");
    press("o");
    see_both("Watching a run, seed 11", "Action 3 of 3.");
    press("Space", "+");
    see("\nrun=1.11.551\n");
    press("Enter");
    see("Arcade, seed 11");
    press("q");
    see_both("restored, status 0", "\nrun=1.11.551\n");
}
