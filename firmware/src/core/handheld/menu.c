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
    uint8_t place = (uint8_t)(view->cursor + places + step.row * columns_of(view) + step.column);
    while (place >= places) {
        place = (uint8_t)(place - places);
    }
    view->cursor = place;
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
    const uint8_t width =
        columns == LEVEL_COLUMNS ? SCREEN_WIDTH / LEVEL_COLUMNS : SCREEN_WIDTH / MENU_COLUMNS;
    uint8_t place = (uint8_t)(row * columns);
    if (view->cursor >= ROWS * LEVEL_COLUMNS) {
        place =
            (uint8_t)(place + (view->cursor & ~(LEVEL_COLUMNS - 1)) - (ROWS - 1) * LEVEL_COLUMNS);
    }
    for (uint8_t x = 0; x < SCREEN_WIDTH && place < places_of(view); place++) {
        pen_set_ink(place == view->cursor ? INK_INVERTED : INK_PLAIN);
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
}

static void draw_score(const Progress *progress, uint8_t rank) {
    if (rank >= 1 && rank <= PROGRESS_SCORES) {
        const Score *score = &progress->scores[rank - 1];
        pen_write(WORD_LIST(" %"), rank);
        pen_skip_to(20);
        if (score->points > 0) {
            pen_write(WORD_LIST("%"), score->points);
            pen_skip_to(70);
            pen_write(WORD_LIST("SEED %"), score->seed);
        }
    }
}

void menu_draw(const View *view, uint8_t page) {
    const Progress *progress = &view->session->progress;
    if (page == 0) {

        pen_write(
            text_at(WORD_LIST(" MENU \0 LEVELS \0 ARCADE SCORES "), (uint8_t)(view->show - 1)), 0);
        pen_set_ink(INK_RULE);
        pen_skip_to(102);
        pen_set_ink(INK_PLAIN);
        pen_write(WORD_LIST(" : %"), progress_all_stars(progress));
    } else if (view->show == SHOW_SCORES) {
        draw_score(progress, (uint8_t)(page - 1));
    } else {
        draw_places(view, (uint8_t)(page - 1));
    }
}
