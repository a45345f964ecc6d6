#include "requests.h"

#include "../remote/arcade_mirror.h"
#include "../remote/refusal.h"
#include "../remote/verify.h"
#include "stage.h"

#include <stdarg.h>
#include <stdio.h>

enum { MOST_TRIES = 3 };

static void disconnect(Middle *middle) {
    middle->connected = false;
    middle->front.disconnect(middle->front.context);
}

// With rows to spare: robots step into view in a preview, and the numbers shift the view.
static Reply read_visible_rows(Middle *middle) {
    enum { SPARE = 2 };
    const GameState *now = &middle->mirror.now;
    int first = 0;
    int end = now->rows;
    if (middle->front.narrow_rows != NULL) {
        middle->front.narrow_rows(middle->front.context, &first, &end);
    }
    first = first > SPARE && !now->in_arcade ? first - SPARE : 0;
    end = end + SPARE < now->rows && !now->in_arcade ? end + SPARE : now->rows;
    return mirror_look(&middle->mirror, middle->client, (uint8_t)first, (uint8_t)(end - first));
}

// WAVE goes first, since the requests for any other game end a run.
Reply requests_refresh(Middle *middle) {
    Mirror *mirror = &middle->mirror;
    Client *client = middle->client;
    Reply reply = arcade_mirror_read(mirror, client);
    if (reply == REPLY_STALE) {
        reply = mirror_read(mirror, client);
    } else if (reply == REPLY_OK) {
        reply = mirror_read_stars(mirror, client);
    }
    reply = reply == REPLY_OK ? records_read(&mirror->records, client) : reply;
    return reply == REPLY_OK ? read_visible_rows(middle) : reply;
}

static Reply refresh_same_game(Middle *middle) {
    Mirror *mirror = &middle->mirror;
    Client *client = middle->client;
    Reply reply =
        mirror->now.in_arcade ? arcade_mirror_read(mirror, client) : mirror_read(mirror, client);
    if (reply == REPLY_OK && mirror_is_over(&mirror->now)) {
        reply = records_read(&mirror->records, client);
    }
    return reply == REPLY_OK ? read_visible_rows(middle) : reply;
}

// A handheld is built without the judge, and says nothing else of itself.
void requests_meet_chip(Middle *middle) {
    middle->may_have_stick =
        client_ask(middle->client, "TALLY") == REPLY_REFUSED && refusal_is_for_part(middle->client);
}

static Reply glance(Middle *middle, bool *differs) {
    const Reply reply = arcade_mirror_differs(&middle->mirror, middle->client, differs);
    return reply == REPLY_STALE ? mirror_differs(&middle->mirror, middle->client, differs) : reply;
}

// True if the stick has changed the game, which the mirror then has. A handheld keeps its game over
// a reset, and a power cut shows as a lost link, so nothing else can have done that.
static bool follow_stick(Middle *middle) {
    bool differs = false;
    if (!middle->may_have_stick || !middle->connected || glance(middle, &differs) != REPLY_OK ||
        !differs) {
        return false;
    }
    middle->mirror.log.is_whole = false;
    middle->overlay = (Overlay){0};
    middle->note.text[0] = '\0';
    if (requests_refresh(middle) != REPLY_OK) {
        disconnect(middle);
    }
    return true;
}

// True if the chip is there with the mirror's game.
static bool recover(Middle *middle) {
    Mirror *mirror = &middle->mirror;
    if (middle->may_have_stick && middle->connected) { // putting it back could undo a move
        return true;
    }
    middle->connected = middle->connected || middle->front.reconnect(middle->front.context);
    if (!middle->connected) {
        return false;
    }
    const Reply reply = mirror->now.in_arcade ? arcade_mirror_restore(mirror, middle->client)
                                              : mirror_restore(mirror, middle->client);
    if (reply == REPLY_STALE && mirror->now.in_arcade && !mirror->log.is_whole &&
        requests_refresh(middle) == REPLY_OK) {
        state_note(middle, TONE_BAD, "The Uno has lost the run, which began before %s.",
                   middle->front.in_page ? "this page met it" : "crazy play did");
    } else if (reply != REPLY_OK) {
        disconnect(middle);
    }
    return reply == REPLY_OK;
}

// While the chip was away, it may have taken an action of the run whose reply was lost.
static void check_chip(Middle *middle) {
    const bool was_there = middle->connected;
    if (recover(middle) &&
        (was_there ? read_visible_rows(middle) : refresh_same_game(middle)) != REPLY_OK) {
        disconnect(middle);
    }
    if (was_there && !middle->connected) { // that it is gone matters more
        middle->note.text[0] = '\0';
    }
}

void requests_check_chip(Middle *middle) {
    if (middle->stage.kind == STAGE_WATCH) {
        return;
    }
    const StageKind shown = stage_clear(middle);
    if (follow_stick(middle)) {
        return;
    }
    check_chip(middle);
    if (shown == STAGE_OFFER) {
        stage_show_offer(middle);
    }
}

// A chip that was reset since the last request may have another game. Reading that into the mirror
// would lose the player's, so each try first puts the player's back.
static bool carry_out(Middle *middle, Task *task, void *data, Reply (*read_back)(Middle *)) {
    Client *client = middle->client;
    if (follow_stick(middle)) { // the task was meant for the game as it was
        return false;
    }
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        if (!recover(middle)) {
            return false;
        }
        const Reply reply = task(client, data);
        if (reply == REPLY_REFUSED) {
            char refusal[CLIENT_LINE_MAX];
            refusal_describe(client, refusal);
            state_note(middle, TONE_BAD, "%s", refusal);
            return false;
        }
        if (reply == REPLY_OK) {
            if (read_back(middle) != REPLY_OK) {
                disconnect(middle);
            }
            return true;
        }
    }
    disconnect(middle);
    return false;
}

bool requests_do(Middle *middle, Task *task, void *data) {
    const StageKind shown = stage_clear(middle);
    const bool done = carry_out(middle, task, data, refresh_same_game);
    if (shown == STAGE_OFFER) {
        stage_show_offer(middle);
    }
    return done;
}

bool requests_do_change(Middle *middle, Task *task, void *data) {
    (void)stage_clear(middle);
    return carry_out(middle, task, data, requests_refresh);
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

bool requests_ask(Middle *middle, const char *format, ...) {
    char request[CLIENT_LINE_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(request, sizeof request, format, arguments);
    va_end(arguments);
    return requests_do(middle, ask, request);
}

bool requests_play(Middle *middle, Move move) {
    const GameState *now = &middle->mirror.now;
    return requests_ask(middle, "PLAY %u %u 1 %u", now->board_crc, now->played, move);
}

bool requests_change_game(Middle *middle, bool slow, const char *format, ...) {
    char request[CLIENT_LINE_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(request, sizeof request, format, arguments);
    va_end(arguments);
    return requests_do_change(middle, slow ? ask_slow : ask, request);
}

bool requests_has_feature(Middle *middle, const char *feature) {
    if (!middle->mirror.records.known) {
        state_note(middle, TONE_BAD, "%s needs newer firmware: %s.", feature,
                   middle->front.in_page ? "choose Uno, and press Flash" : "run crazy flash");
    }
    return middle->mirror.records.known;
}
