#include "scoreboard.h"

#include "view.h"

static void draw(const Scene *scene) {
    const Records *records = &scene->records;
    const int gap = LINES >= 16;
    const int x = COLS > 44 ? (COLS - 40) / 2 : 1;
    int y = 1 + gap;
    view_start_page("The best runs");
    for (int rank = 1; rank <= PROGRESS_SCORES; rank++, y++) {
        const Score *score = &records->scores[rank - 1];
        if (score->points == 0) {
            screen_print(y, x, STYLE_FAINT, "%d.     -", rank);
        } else {
            const bool own = rank == scene->rank;
            screen_print(y, x, own ? STYLE_STAR : STYLE_PLAIN, "%d. %5u  seed %-5u%s", rank,
                         score->points, score->seed, own ? "  this run" : "");
        }
    }
    screen_print(y + gap, x, STYLE_PLAIN, "Puzzles won: %u easy, %u medium, %u hard",
                 records->puzzles_won[0], records->puzzles_won[1], records->puzzles_won[2]);
    screen_print(y + gap + 1, x, STYLE_PLAIN, "Streak at par: %u, best %u", records->streak,
                 records->best_streak);
    view_draw_message(STYLE_FAINT, "A seed gives the same run on every Uno. Press any key.");
}

void scoreboard_show(const Scene *scene) {
    for (int key = KEY_RESIZE; key == KEY_RESIZE || key == SCREEN_NO_KEY;
         key = screen_wait(-1).key) {
        draw(scene);
    }
}
