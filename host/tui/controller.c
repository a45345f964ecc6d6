#include "controller.h"

#include "../device/plug_advice.h"
#include "../remote/refusal.h"
#include "../remote/run.h"
#include "../remote/verify.h"
#include "panel.h"

#include <ctype.h>

enum { MOST_TRIES = 3 };

void controller_note(Controller *controller, Style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(controller->note, sizeof controller->note, format, arguments);
    va_end(arguments);
    controller->note[0] = (char)toupper((unsigned char)controller->note[0]);
    controller->note_style = style;
}

static void fit_view(Controller *controller) {
    const GameState *now = &controller->mirror.now;
    const AdviceCode advice = controller->overlay.hint.advice.code;
    view_fit(&controller->view, now,
             !now->in_run &&
                 (controller->aids.mates || advice == ADVICE_NUDGE || advice == ADVICE_STRANDED));
}

// With rows to spare: robots step into view in a preview, and the numbers shift the view.
static Reply read_visible_rows(Controller *controller) {
    enum { SPARE = 2 };
    const View *view = &controller->view;
    const GameState *now = &controller->mirror.now;
    fit_view(controller);
    const int first = view->first_row > SPARE && !now->in_run ? view->first_row - SPARE : 0;
    const int end = view->first_row + view->rows + SPARE;
    return mirror_look(&controller->mirror, &controller->connection.client, (uint8_t)first,
                       (uint8_t)((end < now->rows && !now->in_run ? end : now->rows) - first));
}

// WAVE goes first, since the requests for any other game end a run.
Reply controller_refresh(Controller *controller) {
    Mirror *mirror = &controller->mirror;
    Client *client = &controller->connection.client;
    Reply reply = run_read(mirror, client);
    if (reply == REPLY_STALE) {
        reply = mirror_read(mirror, client);
    } else if (reply == REPLY_OK) {
        reply = mirror_read_stars(mirror, client);
    }
    reply = reply == REPLY_OK ? records_read(&mirror->records, client) : reply;
    return reply == REPLY_OK ? read_visible_rows(controller) : reply;
}

static Reply refresh_same_game(Controller *controller) {
    Mirror *mirror = &controller->mirror;
    Client *client = &controller->connection.client;
    Reply reply = mirror->now.in_run ? run_read(mirror, client) : mirror_read(mirror, client);
    if (reply == REPLY_OK && mirror_is_over(&mirror->now)) {
        reply = records_read(&mirror->records, client);
    }
    return reply == REPLY_OK ? read_visible_rows(controller) : reply;
}

// True if the chip is there with the mirror's game.
static bool recover(Controller *controller) {
    Connection *connection = &controller->connection;
    Mirror *mirror = &controller->mirror;
    if (!connection->open && !connection_reopen(connection, controller->endpoint)) {
        return false;
    }
    const Reply reply = mirror->now.in_run ? run_restore(mirror, &connection->client)
                                           : mirror_restore(mirror, &connection->client);
    if (reply == REPLY_STALE && mirror->now.in_run && !mirror->log.is_whole &&
        controller_refresh(controller) == REPLY_OK) {
        controller_note(controller, STYLE_BAD,
                        "The Uno has lost the run, which began before crazy play did.");
    } else if (reply != REPLY_OK) {
        connection_drop(connection);
    }
    return reply == REPLY_OK;
}

// While the chip was away, it may have taken an action of the run whose reply was lost.
void controller_check_chip(Controller *controller) {
    const bool was_there = controller->connection.open;
    if (recover(controller) &&
        (was_there ? read_visible_rows(controller) : refresh_same_game(controller)) != REPLY_OK) {
        connection_drop(&controller->connection);
    }
    if (was_there && !controller->connection.open) { // that it is gone matters more
        controller->note[0] = '\0';
    }
}

// A chip that was reset since the last request may have another game. Reading that into the mirror
// would lose the player's, so each try first puts the player's back.
static bool carry_out(Controller *controller, Task *task, void *data,
                      Reply (*read_back)(Controller *)) {
    Client *client = &controller->connection.client;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        if (!recover(controller)) {
            return false;
        }
        const Reply reply = task(client, data);
        if (reply == REPLY_REFUSED) {
            char refusal[CLIENT_LINE_MAX];
            refusal_describe(client, refusal);
            controller_note(controller, STYLE_BAD, "%s", refusal);
            return false;
        }
        if (reply == REPLY_OK) {
            if (read_back(controller) != REPLY_OK) {
                connection_drop(&controller->connection);
            }
            return true;
        }
    }
    connection_drop(&controller->connection);
    return false;
}

bool controller_do(Controller *controller, Task *task, void *data) {
    return carry_out(controller, task, data, refresh_same_game);
}

// What a request did shows in the game that is read next, so only a refusal needs verifying.
static Reply verify_refusal(Client *client, const char *request, Reply reply) {
    return reply == REPLY_REFUSED ? verify_last(client, VERIFY_NO_PROBLEM, request, reply) : reply;
}

static Reply ask(Client *client, void *request) {
    return verify_refusal(client, request, client_ask(client, "%s", (const char *)request));
}

static Reply ask_slow(Client *client, void *request) {
    return verify_refusal(client, request, client_ask_slow(client, "%s", (const char *)request));
}

bool controller_ask(Controller *controller, const char *format, ...) {
    char request[CLIENT_LINE_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(request, sizeof request, format, arguments);
    va_end(arguments);
    return controller_do(controller, ask, request);
}

bool controller_change_game(Controller *controller, bool slow, const char *format, ...) {
    char request[CLIENT_LINE_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(request, sizeof request, format, arguments);
    va_end(arguments);
    return carry_out(controller, slow ? ask_slow : ask, request, controller_refresh);
}

bool controller_has_feature(Controller *controller, const char *feature) {
    if (!controller->mirror.records.known) {
        controller_note(controller, STYLE_BAD, "%s needs newer firmware: run crazy flash.",
                        feature);
    }
    return controller->mirror.records.known;
}

// Says once why progress is not saved. The title bar goes on saying that it is not.
static bool is_unsaved(Controller *controller) {
    const bool fresh = simulator_log_read(&controller->log);
    const char *warning = simulator_log_unsaved(&controller->log);
    if (fresh) {
        controller_note(controller, warning != NULL ? STYLE_BAD : STYLE_PLAIN, "%s",
                        warning != NULL ? warning : controller->log.last);
    }
    return warning != NULL;
}

void controller_draw(Controller *controller) {
    char place[PATH_MAX + 16];
    snprintf(place, sizeof place, "%son %s ", is_unsaved(controller) ? "NOT SAVED " : "",
             controller->connection.name);
    static Scene scene;
    fit_view(controller);
    scene_compose(&scene, &controller->mirror, &controller->aids, &controller->overlay);
    view_draw(&controller->view, &controller->mirror.now, &scene);
    panel_draw(&controller->view, &controller->mirror, controller->mode, &controller->aids, place);
    if (controller->note[0] != '\0') {
        view_draw_message(controller->note_style, controller->note);
    } else if (!controller->connection.open) {
        char text[sizeof controller->note];
        snprintf(text, sizeof text, "The Uno is gone. %s to carry on, or press %sq to quit.",
                 plug_advice_is_for_wsl() ? "Run usbipd attach again" : "Plug it in again",
                 controller->mirror.now.in_run ? "" : "s to save or ");
        view_draw_message(STYLE_BAD, text);
    } else {
        controller->mode->draw_message(&controller->mirror);
    }
    refresh();
}

void controller_show_busy(Controller *controller, const char *text) {
    controller_note(controller, STYLE_FAINT, "%s", text);
    controller_draw(controller);
    controller->note[0] = '\0';
}
