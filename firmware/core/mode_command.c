// The console at its prompt: edits a line, then runs or refuses it.
#include "mode.h"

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
    fault_set_value(&console->app.fault, code, LINE_MAX_LENGTH);
    mode_start_dropping(console,
                        code == FAULT_BARE_PROBLEM ? drop_after(drop, '\n') : DROP_PAST_BOARD);
    line_clear(&console->line);
}

static void run_line(Console *console) {
    const Line *line = &console->line;
    const Command command = mode_line_command(line);
    out_char(&console->app.out, '\n');
    if (command_reads_problem(command)) {
        mode_start_problem(console, command_problem(command));
    } else if (command == COMMAND_CANCEL) {
        mode_cancel(console);
    } else if (!line->partial && command_run(&console->app, line->text)) {
        mode_prompt(console);
    } else {
        refuse_line(console);
    }
}

void mode_command_take(Console *console, Event event) {
    Line *line = &console->line;
    const char c = console->input.c;
    if (event == EVENT_ENTER) {
        run_line(console);
    } else if (event == EVENT_ARROW && !line_is_open(line)) {
        line_add(line, c);
        line_show(line, &console->app.out);
        run_line(console);
    } else if (event == EVENT_ERASE && !line->partial) {
        line_erase(line, &console->app.out);
    } else if (event != EVENT_CHAR) {
        return;
    } else if (c == FRAME_MARK) {
        mode_start_link(console);
    } else if (c == ' ' && command_reads_problem(mode_line_command(line))) {
        console->bare_lines = console->input.pasted; // until a line ending shows otherwise
        mode_start_problem(console, command_problem(mode_line_command(line)));
    } else {
        line_add(line, c);
        line_show(line, &console->app.out);
    }
}
