#include "link.h"

#include "display.h"
#include "serve_judge.h"
#include "serve_shark.h"
#include "text.h"
#include "version.h"

// Name, the numbers that it takes, and whether more text follows them.
#define VERBS(X)                         \
    X(VERB_HELLO, "hello", 0, false)     \
    X(VERB_BYE, "bye", 0, false)         \
    X(VERB_CONSOLE, "console", 0, false) \
    X(VERB_INFO, "info", 0, false)       \
    X(VERB_SIZE, "size", 4, false)       \
    X(VERB_PUT, "put", 1, true)          \
    X(VERB_RUN, "run", 1, true)          \
    X(VERB_GET, "get", 2, false)         \
    X(VERB_TALLY, "tally", 0, false)     \
    X(VERB_SEA, "sea", 0, true)          \
    X(VERB_ROUND, "round", 1, false)     \
    X(VERB_FISH, "fish", 1, false)

#define VERB_NAME(verb, name, numbers, text) name "\0"
#define VERB_SHAPE(verb, name, numbers, text) {numbers, text},

typedef enum { VERBS(AS_ENUM) } Verb;
typedef struct {
    uint8_t numbers;
    bool text;
} Shape;

static const FLASH char names[] = VERBS(VERB_NAME);
static const FLASH Shape shapes[] = {VERBS(VERB_SHAPE)};

void link_begin(Link *link) {
    link->heard = false;
    link->closing = false;
}

static bool read_arguments(Request *request, uint8_t verb) {
    for (uint8_t index = 0; index < shapes[verb].numbers; index++) {
        if (!text_take_number(&request->rest, &request->numbers[index])) {
            return false;
        }
    }
    return text_at_end(&request->rest) || shapes[verb].text;
}

static void handle(Request *request, Verb verb) {
    switch (verb) {
    case VERB_HELLO:
        out_format(request_reply(request), TEXT(PRODUCT " %u " VERSION), PROTOCOL_VERSION);
        break;
    case VERB_BYE:
    case VERB_CONSOLE:
        request_reply(request);
        break;
    case VERB_INFO:
        display_info(request_reply(request));
        break;
    case VERB_SIZE:
        serve_size(request);
        break;
    case VERB_PUT:
        serve_put(request);
        break;
    case VERB_RUN:
        serve_run(request);
        break;
    case VERB_GET:
        serve_get(request);
        break;
    case VERB_TALLY:
        serve_tally(request);
        break;
    case VERB_SEA:
        serve_sea(request);
        break;
    case VERB_ROUND:
        serve_round(request);
        break;
    case VERB_FISH:
        serve_fish(request);
        break;
    }
}

void link_serve(Link *link, App *app, Line *line) {
    Request request = {
        .app = app, .sequence = FRAME_UNKNOWN_SEQUENCE, .rest = line->text + FRAME_HEAD};
    app->fault.code = FAULT_NONE;
    link->closing = false;
    if (line->partial || !frame_open(line->text, line->length) || !text_is_letter(line->text[0])) {
        if (link->heard) {
            request_finish(&request);
        }
        return;
    }
    link->heard = true;
    request.sequence = line->text[0];
    const uint8_t verb = text_take_word(&request.rest, names);
    if (request_needs(&request, verb != TEXT_NOT_FOUND && read_arguments(&request, verb))) {
        handle(&request, (Verb)verb);
        link->closing = verb == VERB_BYE || verb == VERB_CONSOLE;
    }
    request_finish(&request);
    if (link->closing && verb == VERB_CONSOLE) {
        display_greeting(app);
    }
}
