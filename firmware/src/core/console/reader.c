#include "reader.h"

#include "../../config.h"
#include "../base/platform.h"
#include "../link/frame.h"
#include "commands.h"
#include "machine.h"

#include <string.h>

// clang-format off
static const FLASH Transition transitions[] = {
    // From          On                To
    {READER_LINES,   EVENT_HOLD,       READER_HOLDING},
    {READER_HOLDING, EVENT_ENTER,      READER_LINES},
    {READER_HOLDING, EVENT_SIZE,       READER_LINES},
    {ANY_STATE,      EVENT_LOST,       READER_DEAF},
    {READER_DEAF,    EVENT_REST,       READER_LINES},
    {READER_DEAF,    EVENT_WRONG_RATE, READER_LINES},
    {ANY_STATE,      EVENT_CANCEL,     READER_LINES},
    {ANY_STATE,      EVENT_LINK,       READER_FRAMES},
    {READER_FRAMES,  EVENT_HOST_LEFT,  READER_LINES},
};
// clang-format on

void reader_follow(Reader *reader, Event event) {
    reader->state = (ReaderState)MACHINE_NEXT(transitions, reader->state, event);
}

// A word that was left unfinished must not spoil the command that a monitor sends next.
static void start_afresh(Line *line) {
    const char *burst = line->text + line->burst;
    if (command_match(burst) != MATCH_NONE) {
        line->shown = line->length = (uint8_t)(line->length - line->burst);
        memmove(line->text, burst, line->length + 1U);
    }
}

static bool silence_ends_line(Reader *reader, Event silence) {
    Line *line = &reader->line;
    if (!reader->at_prompt) { // a command may break into a problem
        return reader->bare || (reader->input.pasted && command_of(line) != COMMAND_NONE);
    }
    if (line_kind_is_moves(line_kind(line)) ||
        (reader->bare && silence == EVENT_REST && line->length == 1)) {
        return true;
    }
    // Keys that were typed ahead look like a burst, but their sender ends its lines.
    if (line->length < line->burst + 2 || (reader->input.late && !reader->bare)) {
        return false;
    }
    const CommandMatch match = command_match(line->text);
    if (match == MATCH_NONE) {
        start_afresh(line);
        return true;
    }
    return !line->typed && (match == MATCH_WHOLE || reader->bare);
}

static NO_INLINE Event add_char(Reader *reader) {
    Line *line = &reader->line;
    if (!reader->input.pasted) {
        line->burst = line->length;
        line->typed |= line->length == 1;
    }
    line_add(line, reader->input.c);
    return EVENT_CHAR;
}

static Event read_line(Reader *reader, Event event) {
    Line *line = &reader->line;
    if (event == EVENT_CHAR) {
        return reader->at_prompt && reader->input.c == FRAME_MARK ? EVENT_LINK : add_char(reader);
    }
    if (event == EVENT_ENTER) {
        reader->bare = false;
        return reader->at_prompt && line_kind(line) == LINE_NUMBERS ? EVENT_HOLD : EVENT_ENTER;
    }
    if (event == EVENT_ERASE) {
        line_erase(line);
    } else if (event == EVENT_ARROW && reader->at_prompt && !line_is_open(line)) {
        (void)add_char(reader);
        return EVENT_CUT;
    } else if (event_is_silence(event) && line_is_open(line) && silence_ends_line(reader, event)) {
        reader->bare |= reader->input.pasted;
        reader->deferred = event;
        return EVENT_CUT;
    }
    return event;
}

// Only a word after the held line is no part of a problem.
static Event end_holding(Reader *reader, Event event) {
    const char c = reader->input.c;
    if (event == EVENT_CHAR || event == EVENT_ENTER || event_is_silence(event)) {
        reader->deferred = event;
        const bool is_word = event == EVENT_CHAR && c >= 'a' && !board_parser_is_cell(c);
        return is_word || event_is_silence(event) ? EVENT_ENTER : EVENT_SIZE;
    }
    return event;
}

static Event ignore_text(const Reader *reader, Event event) {
    if (event == EVENT_PAUSE && reader->input.rate >= RATE_WRONG &&
        CRAZY_BAUD != PLATFORM_SLOW_BAUD) {
        return EVENT_WRONG_RATE;
    }
    return event == EVENT_CHAR || event == EVENT_ENTER || event == EVENT_LOST ? EVENT_NONE : event;
}

// A frame's CRC tells of lost input, and only the host decides when to stop.
static Event read_frame(Reader *reader, Event event) {
    if (event == EVENT_CHAR && reader->input.c != FRAME_MARK) {
        line_add(&reader->line, reader->input.c);
        return EVENT_NONE;
    }
    return event == EVENT_CANCEL || event == EVENT_LOST ? EVENT_NONE : event;
}

Event reader_next(Reader *reader) {
    Event event = reader->deferred;
    reader->deferred = EVENT_NONE;
    if (event == EVENT_NONE) {
        event = input_next(&reader->input);
    }
    if (reader->state == READER_LINES) {
        event = read_line(reader, event);
    } else if (reader->state == READER_HOLDING) {
        event = end_holding(reader, event);
    } else if (reader->state == READER_DEAF) {
        event = ignore_text(reader, event);
    } else {
        event = read_frame(reader, event);
    }
    if (event != EVENT_NONE && event != EVENT_CHAR) { // no row has these, and a paste cannot wait
        reader_follow(reader, event);
    }
    return event;
}
