#include "menu.h"

#include "../base/text.h"
#include "../devices/screen.h"
#include "../devices/settings.h"
#include "pen.h"

// Under the title.
enum { ROWS = SCREEN_PAGES - 1, MENU_COLUMNS = 2, LEVEL_COLUMNS = 4 };

NO_INLINE Item menu_item(const View *view, uint8_t place) {
    if (!session_in_arcade(view->session)) {
        return (Item)(place + ITEM_UNDO);
    }
    return (Item)(place < ITEM_UNDO ? place : place + ITEM_LEVELS - ITEM_UNDO);
}

static uint8_t columns_of(const View *view) {
    return view->show == SHOW_LEVELS ? LEVEL_COLUMNS : MENU_COLUMNS;
}

static NO_INLINE uint8_t places_of(const View *view) {
    if (view->show == SHOW_LEVELS) {
        return LEVEL_COUNT;
    }
    return session_in_arcade(view->session) ? ITEM_COUNT - ITEM_LEVELS + ITEM_UNDO
                                            : ITEM_COUNT - ITEM_UNDO;
}

void menu_move(View *view, Move move) {
    const Cell step = move_from((Cell){0, 0}, move);
    const uint8_t places = places_of(view);
    view->cursor =
        (uint8_t)(view->cursor + places + step.row * columns_of(view) + step.column) % places;
}

#define ITEM_NAME(name, text) text "\0"

static void draw_item(const View *view, Item item) {
    static const FLASH Move ups[] = {8, 6, 2, 4};
    const Settings settings = settings_get();
    pen_write(text_at(WORD_LIST(ITEMS(ITEM_NAME)), item), ups[settings & SETTINGS_TURNS]);
    if (item == ITEM_SOUND || item == ITEM_GUARD) {
        const bool on =
            item == ITEM_SOUND ? (settings & SETTINGS_MUTE) == 0 : session_has_guard(view->session);
        pen_write(on ? WORD_LIST("ON") : WORD_LIST("OFF"), 0);
    }
}

static void draw_places(const View *view, uint8_t row) {
    const uint8_t columns = columns_of(view);
    const uint8_t width = (uint8_t)(SCREEN_WIDTH / columns);
    uint8_t place = (uint8_t)(row * columns);
    if (view->cursor >= ROWS * LEVEL_COLUMNS) {
        place =
            (uint8_t)(place + (view->cursor & ~(LEVEL_COLUMNS - 1)) - (ROWS - 1) * LEVEL_COLUMNS);
    }
    for (uint8_t x = 0; x < SCREEN_WIDTH && place < places_of(view); place++) {
        pen_invert(place == view->cursor);
        pen_put(0);
        if (view->show == SHOW_LEVELS) {
            const uint8_t level = (uint8_t)(place + 1);
            pen_write(WORD_LIST("%"), level);
            pen_skip_to((uint8_t)(x + 12));
            pen_write(WORD_LIST("#"), progress_stars(&view->session->progress, level));
        } else {
            pen_put(0);
            draw_item(view, menu_item(view, place));
        }
        x = (uint8_t)(x + width);
        pen_skip_to(x);
    }
    pen_invert(false);
}

static void draw_scores(const Progress *progress, uint8_t row) {
    Text left = WORD_LIST(" PUZZLES WON %");
    Text right = WORD_LIST("STREAK %");
    Score figures = {
        (uint16_t)(progress->puzzles_won[0] + progress->puzzles_won[1] + progress->puzzles_won[2]),
        progress->streak};
    if (row < PROGRESS_SCORES) {
        figures = progress->scores[row];
        left = WORD_LIST(" %");
        right = WORD_LIST("SEED %");
    }
    if (row == ROWS - 1 || (row < PROGRESS_SCORES && figures.points > 0)) {
        pen_write(left, figures.points);
        pen_skip_to(80);
        pen_write(right, figures.seed);
    }
}

void menu_draw(const View *view, uint8_t page) {
    const Progress *progress = &view->session->progress;
    if (page == 0) {
        pen_invert(true);
        pen_write(text_at(WORD_LIST(" MENU\0 LEVELS\0 ARCADE SCORES"), (uint8_t)(view->show - 1)),
                  0);
        pen_skip_to(104);
        pen_write(WORD_LIST(": %"), progress_all_stars(progress));
    } else if (view->show == SHOW_SCORES) {
        draw_scores(progress, (uint8_t)(page - 1));
    } else {
        draw_places(view, (uint8_t)(page - 1));
    }
}
