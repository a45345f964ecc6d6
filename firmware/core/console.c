#include "console.h"

#include "commands.h"
#include "display.h"
#include "platform.h"
#include "text.h"

#include <stddef.h>
#include <string.h>

// ---- Changes of mode

static void prompt(Console *console) {
    console->mode = MODE_COMMAND;
    line_clear(&console->line);
    out_fresh_line(&console->app.out);
    out_text(&console->app.out, TEXT("> "));
}

// An error waits for a pause: while it was being printed, a paste would overrun the receiver.
static void report(Console *console) {
    if (console->app.fault.code != FAULT_NONE) {
        fault_report(&console->app.out, &console->app.fault);
    }
    paste_notice(&console->app);
}

static void start_dropping(Console *console, Drop drop) {
    console->mode = MODE_DROP;
    console->drop = drop;
}

static void start_problem(Console *console, PasteKind kind) {
    console->mode = MODE_PROBLEM;
    line_clear(&console->line);
    out_fresh_line(&console->app.out);
    paste_begin(&console->paste, kind);
}

static void start_link(Console *console) {
    if (console->mode != MODE_LINK) {
        link_begin(&console->link);
    }
    console->mode = MODE_LINK;
    console->link.last_frame_at = platform_millis();
    line_clear(&console->line);
}

static void cancel(Console *console) {
    out_fresh_line(&console->app.out);
    out_text(&console->app.out, TEXT("Cancelled.\n"));
    report(console);
    prompt(console);
}

// ---- Commands

static Command line_command(const Line *line) {
    const char *cursor = line->text;
    return line->partial ? COMMAND_NONE : command_take(&cursor);
}

static void refuse_line(Console *console) {
    const Line *line = &console->line;
    Drop drop = DROP_BEFORE_BOARD;
    bool like_problem = true;
    for (const char *next = line->text; *next != '\0'; next++) {
        like_problem =
            like_problem && (*next == ' ' || text_is_digit(*next) || board_parser_is_cell(*next));
        drop = drop_after(drop, *next);
    }
    FaultCode code = like_problem ? FAULT_BARE_PROBLEM : FAULT_UNKNOWN_COMMAND;
    if (line->partial && (!like_problem || drop == DROP_BEFORE_BOARD)) {
        code = FAULT_LONG_LINE;
    }
    fault_set_values(&console->app.fault, code, LINE_MAX_LENGTH, 0, 0);
    start_dropping(console, code == FAULT_BARE_PROBLEM ? drop_after(drop, '\n') : DROP_PAST_BOARD);
    line_clear(&console->line);
}

static void run_line(Console *console) {
    const Line *line = &console->line;
    const Command command = line_command(line);
    out_char(&console->app.out, '\n');
    if (command_reads_problem(command)) {
        start_problem(console, command_problem(command));
    } else if (command == COMMAND_CANCEL) {
        cancel(console);
    } else if (!line->partial && command_run(&console->app, line->text)) {
        report(console);
        prompt(console);
    } else {
        refuse_line(console);
    }
}

static void on_command_event(Console *console, Event event) {
    Line *line = &console->line;
    const char c = console->input.c;
    if (event == EVENT_ENTER) {
        run_line(console);
    } else if (event == EVENT_ERASE && !line->partial) {
        line_erase(line, &console->app.out);
    } else if (event != EVENT_CHAR) {
        return;
    } else if (c == FRAME_MARK) {
        start_link(console);
    } else if (c == ' ' && command_reads_problem(line_command(line))) {
        console->bare_lines = console->input.pasted; // until a line ending shows otherwise
        start_problem(console, command_problem(line_command(line)));
    } else {
        line_add(line, c);
        line_show(line, &console->app.out);
    }
}

// ---- Problems

static Drop place_in_paste(const BoardParser *parser) {
    if (parser->stage == AT_MOVES) {
        return DROP_BETWEEN_PARTS;
    }
    if (parser->cells > 0) {
        return DROP_IN_PART;
    }
    return parser->row > 0 ? DROP_BETWEEN_PARTS : DROP_BEFORE_BOARD;
}

static void feed(Console *console, char c) {
    if (console->mode == MODE_PROBLEM) {
        const PasteResult result = paste_feed(&console->paste, &console->app, c);
        if (result == PASTE_DONE) {
            prompt(console);
        }
        if (result != PASTE_FAILED) {
            return;
        }
        const BoardParser *parser = &console->paste.board;
        start_dropping(console, parser->moves > 0 ? DROP_PAST_BOARD : place_in_paste(parser));
    }
    console->drop = drop_after(console->drop, c);
}

static void feed_line(Console *console) {
    for (const char *next = console->line.text; *next != '\0'; next++) {
        feed(console, *next);
    }
    line_pass_on(&console->line);
}

static void end_problem(Console *console) {
    (void)paste_end(&console->paste, &console->app);
    report(console);
}

// Rows hold no letters but R and I, so two letters tell a row from a command.
static bool may_be_command(const Line *line) {
    const char *text = line->text;
    return !line->partial && text_is_letter(text[0]) &&
           (line->length == 1 || !board_parser_is_cell(text[0]) ||
            (text_is_letter(text[1]) && !board_parser_is_cell(text[1])));
}

// Pasted characters go to the parser at once and unseen. Typed ones are echoed, and wait in the
// line for Enter, so that they can be erased. Which it is shows only at the next event.
static void on_problem_char(Console *console) {
    Line *line = &console->line;
    if (!console->input.pasted) {
        line_show(line, &console->app.out);
    }
    line_add(line, console->input.c);
    if (line->length == LINE_MAX_LENGTH || (console->input.pasted && !may_be_command(line))) {
        feed_line(console);
    }
}

static void on_problem_enter(Console *console) {
    if (console->asked && paste_awaits_moves(&console->paste)) {
        end_problem(console);
        prompt(console);
        return;
    }
    out_fresh_line(&console->app.out);
    feed_line(console);
    line_clear(&console->line);
    feed(console, '\n');
}

static void on_problem_rest(Console *console) {
    if (line_is_open(&console->line)) {
        return;
    }
    if (console->paste.kind == PASTE_LOAD && paste_awaits_moves(&console->paste)) {
        end_problem(console);
        prompt(console);
    } else if (!console->app.out.mid_line) {
        paste_ask(&console->paste, &console->app.out);
        console->asked = true;
    }
}

static void on_problem_event(Console *console, Event event) {
    if (event == EVENT_CHAR) {
        console->asked = false;
        on_problem_char(console);
    } else if (event == EVENT_ENTER) {
        on_problem_enter(console);
        console->asked = false;
    } else if (event == EVENT_ERASE) {
        line_erase(&console->line, &console->app.out);
    } else if (event == EVENT_REST) {
        on_problem_rest(console);
    } else if (!console->input.pasted) {
        line_show(&console->line, &console->app.out);
    }
}

static void on_drop_event(Console *console, Event event) {
    Fault *fault = &console->app.fault;
    if (event == EVENT_CHAR) {
        line_add(&console->line, console->input.c);
        feed(console, console->input.c);
        if (console->input.c == '.' && fault->code == FAULT_UNKNOWN_COMMAND) {
            fault->code = FAULT_BARE_PROBLEM; // the unknown line was a board's title
        }
    } else if (event == EVENT_ENTER) {
        line_clear(&console->line);
        feed(console, '\n');
    } else if (event == EVENT_PAUSE || event == EVENT_REST) {
        report(console);
        if (event == EVENT_REST ||
            (console->drop == DROP_PAST_BOARD && !line_is_open(&console->line))) {
            prompt(console);
        }
    }
}

// A line that starts with a command ends an unfinished problem, or the dropping of one.
static void let_command_in(Console *console, Event event) {
    const bool word_ends = event == EVENT_ENTER || (event == EVENT_CHAR && console->input.c == ' ');
    if (!word_ends || (console->mode == MODE_DROP && console->drop == DROP_EVERYTHING)) {
        return;
    }
    const Command command = line_command(&console->line);
    if (command == COMMAND_NONE) {
        return;
    }
    if (console->mode == MODE_PROBLEM && command != COMMAND_CANCEL) {
        end_problem(console);
    } else if (console->mode == MODE_DROP) {
        report(console);
    }
    console->mode = MODE_COMMAND;
    if (!console->app.out.mid_line) {
        out_text(&console->app.out, TEXT("> "));
        console->line.shown = 0;
    }
    line_show(&console->line, &console->app.out);
}

// ---- The link

static void on_link_event(Console *console, Event event) {
    Line *line = &console->line;
    const bool mark = event == EVENT_CHAR && console->input.c == FRAME_MARK;
    if (event == EVENT_CHAR && !mark) {
        line_add(line, console->input.c);
    } else if (mark || event == EVENT_ENTER) {
        if (line_is_open(line)) {
            link_serve(&console->link, &console->app, line);
        }
        line_clear(line);
        if (mark) {
            console->link.last_frame_at = platform_millis();
        }
        if (event == EVENT_ENTER && console->link.closing) {
            prompt(console);
        }
    }
}

// Gives the console back when the host has gone without a goodbye.
static void watch_link(Console *console) {
    const uint16_t elapsed = (uint16_t)(platform_millis() - console->link.last_frame_at);
    if (elapsed < LINK_HOLD_MS || console->input.silence == EVENT_PAUSE) {
        return;
    }
    if (!console->link.heard) {
        fault_set(&console->app.fault, FAULT_DAMAGED_FRAME);
    }
    report(console);
    prompt(console);
}

// ---- Events

static void dispatch(Console *console, Event event) {
    if (console->mode == MODE_PROBLEM || console->mode == MODE_DROP) {
        let_command_in(console, event);
    }
    switch (console->mode) {
    case MODE_COMMAND:
        on_command_event(console, event);
        break;
    case MODE_PROBLEM:
        on_problem_event(console, event);
        break;
    case MODE_DROP:
        on_drop_event(console, event);
        break;
    case MODE_LINK:
        on_link_event(console, event);
        break;
    }
}

static bool silence_ends_line(const Console *console, Event event) {
    const Line *line = &console->line;
    const bool burst = console->input.pasted && (line->length > 1 || line->partial);
    if (console->mode == MODE_LINK || !line_is_open(line)) {
        return false;
    }
    if (console->mode == MODE_COMMAND) {
        return burst || command_is_moves(line->text);
    }
    if (console->bare_lines || (burst && line_command(line) != COMMAND_NONE)) {
        return true;
    }
    return event == EVENT_REST && console->input.pasted && console->mode == MODE_PROBLEM &&
           paste_is_on_last_line(&console->paste);
}

static void on_silence(Console *console, Event event) {
    if (silence_ends_line(console, event)) {
        console->bare_lines = true;
        dispatch(console, EVENT_ENTER);
    }
    dispatch(console, event);
}

static void on_lost(Console *console) {
    if (console->mode == MODE_LINK) {
        return;
    } // the frame's CRC will tell
    if (console->mode != MODE_DROP || console->drop != DROP_EVERYTHING) {
        fault_set(&console->app.fault, FAULT_INPUT_LOST);
        start_dropping(console, DROP_EVERYTHING);
    }
}

void console_poll(Console *console) {
    const Event event = input_next(&console->input);
    switch (event) {
    case EVENT_NONE:
        if (console->mode == MODE_LINK) {
            watch_link(console);
        }
        break;
    case EVENT_ENTER:
        console->bare_lines = false;
        dispatch(console, event);
        break;
    case EVENT_CHAR:
    case EVENT_ERASE:
        dispatch(console, event);
        break;
    case EVENT_PAUSE:
    case EVENT_REST:
        on_silence(console, event);
        break;
    case EVENT_ENQUIRY:
        on_silence(console, EVENT_PAUSE);
        platform_put(BYTE_READY);
        break;
    case EVENT_CANCEL:
        if (console->mode != MODE_LINK) {
            cancel(console);
        }
        break;
    case EVENT_LINK:
        start_link(console);
        break;
    case EVENT_LOST:
        on_lost(console);
        break;
    }
}

void console_start(Console *console) {
    memset(console, 0, offsetof(Console, app.session));
    session_start(&console->app.session);
    display_greeting(&console->app);
    prompt(console);
}
