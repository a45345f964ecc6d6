// The console while a host has it: gathers frames, and lets nothing else through.
#include "mode.h"

#include "platform.h"

void mode_link_take(Console *console, Event event) {
    Line *line = &console->line;
    const bool mark = event == EVENT_CHAR && console->input.c == FRAME_MARK;
    if (event == EVENT_CHAR && !mark) {
        line_add(line, console->input.c);
    } else if (event == EVENT_PAUSE && !console->link.heard) { // a stray @, and no host
        fault_set(&console->app.fault, FAULT_UNKNOWN_COMMAND);
        mode_prompt(console);
    } else if (mark || event == EVENT_ENTER) {
        if (line_is_open(line)) {
            link_serve(&console->link, &console->app, line);
        }
        line_clear(line);
        if (mark) {
            console->link.last_frame_at = platform_millis();
        }
        if (event == EVENT_ENTER && console->link.closing) {
            mode_prompt(console);
        }
    }
}

// Gives the console back when the host has gone without a goodbye.
void mode_link_watch(Console *console) {
    const uint16_t elapsed = (uint16_t)(platform_millis() - console->link.last_frame_at);
    if (elapsed >= LINK_HOLD_MS && console->input.silence != EVENT_PAUSE) {
        mode_prompt(console);
    }
}
