#include "play.h"

#include "../../util/print.h"
#include "chip.h"
#include "json.h"
#include "links.h"
#include "play_scene.h"

#include <stdlib.h>
#include <string.h>

enum { DAY_SECONDS = 24 * 60 * 60 };

static Middle middle;
static Room room = {BOARD_MAX_SIDE, BOARD_MAX_SIDE};
static bool is_searching;

Middle *play_middle(void) {
    return &middle;
}

static void disconnect(void *context) {
    (void)context;
    (void)page_ask("close", 0);
}

static bool reconnect(void *context) {
    if (page_ask("reopen", 0) == 0 && chip_greet(&(Greeting){0}) == GREETING_OK) {
        return true;
    }
    disconnect(context);
    return false;
}

static void narrow_rows(void *context, int *first, int *end) {
    (void)context;
    const Window window = play_scene_window(&middle.mirror.now, room);
    *first = window.first.row;
    *end = *first + window.size.rows;
}

static void draw(void *context) {
    (void)context;
    json_text(NULL, middle.note.text);
    page_emit("busy");
}

static bool is_cancelled(void *context) {
    (void)context;
    if (!is_searching) {
        is_searching = true;
        page_emit("search");
    }
    return page_is_cancelled();
}

static bool has_game(void) {
    return middle.mirror.now.rows > 0;
}

static void show(void) {
    play_scene_write(&middle, room, ACTION_NONE);
}

static void act(Action action) {
    const ActionKind taken = middle.overlay.replaying ? ACTION_NONE : action.kind;
    is_searching = false;
    if (has_game()) {
        middle_act(&middle, action);
    }
    play_scene_write(&middle, room, taken);
}

static void act_on_day(Action action, int32_t today) {
    gmtime_r(&(time_t){(time_t)today * DAY_SECONDS}, &action.date);
    act(action);
}

void play_open(void) {
    middle.connected = false;
    if (chip_greet(&(Greeting){0}) == GREETING_OK) {
        const Aids aids = middle.aids;
        const bool had_game = has_game();
        memset(&middle, 0, sizeof middle);
        middle.client = chip_client();
        middle.front = (FrontEnd){.reconnect = reconnect,
                                  .disconnect = disconnect,
                                  .narrow_rows = narrow_rows,
                                  .draw = draw,
                                  .is_cancelled = is_cancelled,
                                  .replug = "Plug it in, choose Uno and press Connect",
                                  .in_page = true};
        middle.connected = middle_start(&middle) == REPLY_OK;
        middle.aids = had_game ? aids : middle.aids;
    }
    show();
}

void play_restore(void) {
    if (!has_game()) {
        play_open();
        return;
    }
    middle.connected = false;
    requests_check_chip(&middle);
    show();
}

void play_resize(uint8_t rows, uint8_t columns) {
    const uint8_t had = play_scene_window(&middle.mirror.now, room).size.rows;
    room = (Room){rows, columns};
    if (play_scene_window(&middle.mirror.now, room).size.rows > had) {
        requests_check_chip(&middle);
    }
    show();
}

void play_key(char key, int32_t today) {
    act_on_day(action_for_key(middle.mirror.now.in_arcade, key), today);
}

void play_offer(ActionKind kind, int32_t today) {
    act_on_day((Action){.kind = kind}, today);
}

// A far cell that is nearly in line counts as in line, since fingers are not exact.
void play_tap(uint8_t row, uint8_t column) {
    const Cell player = middle.mirror.now.player;
    const int down = abs(row - player.row);
    const int across = abs(column - player.column);
    const Cell target = {2 * down < across ? player.row : row,
                         2 * across < down ? player.column : column};
    act((Action){.kind = ACTION_MOVE, .move = cells_move_toward(player, target)});
}

// A text that is too long is not cut down to one that means something else.
void play_answer(bool given, uint8_t level) {
    Action action = {.kind = given ? ACTION_ANSWER : ACTION_NONE, .level = level};
    size_t size = 0;
    const char *text = page_input(&size);
    snprintf(action.text, sizeof action.text, "%s", size < sizeof action.text ? text : "?");
    act(action);
}

void play_replay(bool goes_on) {
    if (middle.overlay.replaying) {
        act((Action){.kind = goes_on ? ACTION_REPLAY_STEP : ACTION_NONE});
    } else {
        show();
    }
}

// The first action ends a replay, or a question that still points to the last link's board.
void play_follow(void) {
    static Link link;
    char own[LINK_MAX + 1];
    size_t size = 0;
    const char *fragment = page_input(&size);
    middle_act(&middle, (Action){.kind = ACTION_NONE});
    if (!links_read(&link, fragment, size)) {
        json_open(NULL, '{');
        json_text("error", link.error);
        json_close('}');
        return;
    }
    links_write_game(own, &middle.mirror);
    const bool is_in_play = strcmp(own, fragment) == 0 && !mirror_is_over(&middle.mirror.now);
    act(is_in_play ? (Action){.kind = ACTION_NONE} : link.action);
}

void play_link(void) {
    char fragment[LINK_MAX + 1];
    links_write_game(fragment, &middle.mirror);
    json_text(NULL, fragment);
}

void play_export(void) {
    static char text[BOARD_MAX_SIDE * (BOARD_MAX_SIDE + 1) + HISTORY_MAX + 16];
    FILE *file = print_to_string(text, sizeof text);
    middle_export(&middle, file);
    fclose(file);
    json_text(NULL, text);
}
