#include "host_port.h"

#include "../base/platform.h"
#include "display.h"

// For this long after a frame, nothing that arrives can be console input.
enum { HOLD_MS = 1000 };

static void serve(HostPort *port, App *app, Line *line) {
    const LinkResult result = link_serve(app, line->text, line->length);
    if (result != LINK_DAMAGED) {
        port->last = result;
    } else if (port->last != LINK_DAMAGED) {
        port->last = LINK_ANSWERED;
        link_report_damage(app);
    }
    if (result == LINK_CONSOLE) {
        display_greeting(app);
    }
}

static bool stays(const HostPort *port, App *app, const Reader *reader, Event event) {
    if (event == EVENT_ENTER) {
        return port->last != LINK_BYE && port->last != LINK_CONSOLE;
    }
    if (event_is_silence(event) && port->last == LINK_DAMAGED) { // it was a stray @
        return fault_set(&app->fault, FAULT_UNKNOWN_COMMAND);
    }
    return event != EVENT_NONE || reader->input.silence == EVENT_PAUSE ||
           (uint16_t)(platform_millis() - port->marked_at) < HOLD_MS;
}

bool host_port_take(HostPort *port, App *app, Reader *reader, Event event) {
    const bool ends_frame = event == EVENT_CHAR || event == EVENT_ENTER;
    if (ends_frame && line_is_open(&reader->line)) {
        serve(port, app, &reader->line);
    }
    if (ends_frame || event == EVENT_LINK) {
        line_clear(&reader->line);
    }
    if (event == EVENT_CHAR || event == EVENT_LINK) {
        port->marked_at = platform_millis();
    }
    if (stays(port, app, reader, event)) {
        return true;
    }
    port->last = LINK_DAMAGED;
    return false;
}
