#include "panel.h"

enum { STATUS_LINE = 2, KEYS_LINE = 7, HALF = VIEW_PANEL_WIDTH / 2, HELP_WIDTH = 3 };

static void draw_title(const View *view, const Scene *scene, const char *place) {
    screen_print(0, 0, STYLE_BAR, "%*s", COLS, view->panel > 0 ? place : "");
    if (view->panel == 0) {
        screen_print(0, 0, STYLE_BAR, " %s", scene->summary);
        screen_print(0, COLS - HELP_WIDTH, STYLE_BAR, " ? ");
        return;
    }
    const int x = screen_print(0, 0, STYLE_BAR, " crazy-arduino   %s   ", scene->title);
    if (scene->chapter != NULL) {
        screen_print(0, x, STYLE_BAR, "%s   ", scene->chapter);
    }
}

static void draw_figures(int x, const Scene *scene) {
    for (int index = 0; index < scene->figure_count; index++) {
        const Figure *figure = &scene->figures[index];
        const int y = STATUS_LINE + index;
        const int end = screen_print(y, x, STYLE_PLAIN, "%-6s %s", figure->label, figure->value);
        if (figure->aside[0] != '\0') {
            screen_print(y, end, STYLE_FAINT, " %s", figure->aside);
        }
        if (figure->stars != NO_STARS) {
            screen_print_stars(y, x + 11, figure->stars);
        }
    }
}

static void draw_keypad(int x, const Scene *scene) {
    for (Move move = MOVE_FIRST; move <= MOVE_LAST; move++) {
        const Cell place = move_from((Cell){1, 1}, move);
        const bool safe = (scene->safe & NEIGHBOUR(move)) != 0;
        screen_print(STATUS_LINE + place.row, x + 2 * place.column, safe ? STYLE_KEY : STYLE_FAINT,
                     "%c", safe ? move_key(move) : '-');
    }
}

static bool is_above_message(int y) {
    return y < LINES - VIEW_MESSAGE_LINES;
}

// Two to a line. Returns the line after them.
static int draw_keys(int left, const Scene *scene) {
    const int count = scene->offer_count;
    for (int index = 0; index < count && is_above_message(KEYS_LINE + index / 2); index++) {
        const Offer *offer = &scene->offers[index];
        const ActionInfo *info = action_info(offer->kind);
        const int y = KEYS_LINE + index / 2;
        int x = screen_print(y, left + index % 2 * HALF, STYLE_KEY, "%s", info->key_name);
        x = screen_print(y, x, STYLE_PLAIN, " %s", info->label);
        if (offer->is_switch) {
            screen_print(y, x, STYLE_FAINT, offer->is_on ? " on" : " off");
        }
    }
    return KEYS_LINE + (count + 1) / 2;
}

static void draw_legend(int top, int left, bool in_arcade) {
    static const MarkKind game[] = {MARK_ROBOT,     MARK_STRANDED, MARK_CRASH, MARK_FATAL,
                                    MARK_ROW_MATES, MARK_STEP,     MARK_FLOOR};
    static const MarkKind arcade[] = {MARK_ROBOT, MARK_FATAL, MARK_WRECK, MARK_STEP, MARK_FLOOR};
    const MarkKind *kinds = in_arcade ? arcade : game;
    for (int index = 0; kinds[index] != MARK_FLOOR && is_above_message(top + index / 2); index++) {
        const int x = left + index % 2 * HALF;
        marks_draw_sample(top + index / 2, x, kinds[index]);
        screen_print(top + index / 2, x + 3, STYLE_FAINT, "%s", marks_name(kinds[index]));
    }
}

void panel_draw(const View *view, const Scene *scene, const char *place) {
    draw_title(view, scene, place);
    if (view->keypad > 0) {
        draw_keypad(view->keypad, scene);
    }
    if (view->panel > 0) {
        draw_figures(view->panel, scene);
        draw_legend(draw_keys(view->panel, scene) + 1, view->panel, scene->in_arcade);
    }
}

Move panel_clicked_move(const View *view, Press click) {
    const int row = click.y - STATUS_LINE;
    const int column = (click.x - view->keypad) / 2;
    const bool on_keypad =
        view->keypad > 0 && click.x >= view->keypad && column < 3 && row >= 0 && row < 3;
    return on_keypad ? (Move)(7 - 3 * row + column) : MOVE_NONE;
}

ActionKind panel_clicked_action(const View *view, const Scene *scene, Press click) {
    if (view->panel == 0) {
        return click.y == 0 && click.x >= COLS - HELP_WIDTH ? ACTION_HELP : ACTION_NONE;
    }
    const int index = 2 * (click.y - KEYS_LINE) + (click.x >= view->panel + HALF);
    const bool on_keys = click.x >= view->panel && click.y >= KEYS_LINE &&
                         is_above_message(click.y) && index < scene->offer_count;
    return on_keys ? scene->offers[index].kind : ACTION_NONE;
}
