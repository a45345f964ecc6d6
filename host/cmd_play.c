// crazy play: the full-screen game.
#include "cmd.h"
#include "play/actions.h"
#include "problem.h"

#include <unistd.h>

enum { KEEP_UP_MS = 700, MOST_RESETS = 5 };

// The file's moves start out undone, to be stepped through with redo.
static Reply open_file(Seat *seat, SavedGame *saved) {
    Reply reply = REPLY_STALE;
    const int dropped = saved->problem.move_count - saved->history.length;
    if (dropped > 0) {
        seat_note(seat, STYLE_PLAIN,
                  "The game ends before the file's last %d move%s. Press x to step through it.",
                  dropped, dropped == 1 ? "" : "s");
    }
    saved->problem.moves[saved->history.length] = '\0';
    for (int resets = 0; reply == REPLY_STALE && resets <= MOST_RESETS; resets++) {
        reply =
            table_load(&seat->connection.client, &saved->problem.board, saved->problem.moves, 0);
    }
    return reply;
}

static void play(Seat *seat) {
    for (;;) {
        seat_draw(seat);
        const Press press = screen_wait(KEEP_UP_MS);
        if (press.key == SCREEN_NO_KEY || press.key == KEY_RESIZE) {
            seat_keep_up(seat);
            continue;
        }
        const bool clicked = press.key == KEY_MOUSE;
        const Move move = clicked ? view_clicked_move(&seat->view, &seat->table.now, press)
                                  : keys_move(press.key);
        const Action action =
            clicked ? view_clicked_action(&seat->view, press) : keys_action(press.key);
        if (action == ACTION_QUIT) {
            return;
        }
        seat->note[0] = '\0';
        seat->hint = MOVE_NONE;
        if (move != MOVE_NONE) {
            actions_move(seat, move);
        } else {
            actions_do(seat, action);
        }
    }
}

static Status without_screen(const Options *options) {
    if (options->file_count == 0) {
        return cmd_console(options);
    }
    notice(
        "play needs a terminal to show a file. In a pipe, use crazy console and its load command.");
    return STATUS_BAD_USAGE;
}

Status cmd_play(const Options *options) {
    static Seat seat;
    static SavedGame saved;
    if (options->file_count > 0 && !problem_open_game(options->files[0], &saved)) {
        return STATUS_BAD_INPUT;
    }
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return without_screen(options);
    }
    seat = (Seat){.options = options, .connection.for_play = true};
    const Status status = connection_open(&seat.connection, options);
    if (status != STATUS_OK) {
        return status;
    }
    Reply reply = options->file_count > 0 ? open_file(&seat, &saved) : REPLY_OK;
    if (reply == REPLY_OK && !screen_start()) {
        connection_close(&seat.connection);
        notice("this terminal cannot show the full screen (see TERM), so here is the console.");
        return cmd_console(options);
    }
    reply = reply == REPLY_OK ? seat_look(&seat) : reply;
    if (reply == REPLY_OK) {
        notice_mute(true);
        play(&seat);
        notice_mute(false);
    }
    screen_stop();
    if (reply != REPLY_OK) {
        return connection_fail(&seat.connection, reply);
    }
    const Standing *now = &seat.table.now;
    if (now->outcome == OUTCOME_PLAYING && now->played > 0) { // the simulator forgets them
        notice("the moves of your unfinished game were %.*s", now->played, now->moves);
    }
    connection_close(&seat.connection);
    return STATUS_OK;
}
