// The whole firmware above the hardware: decides what each line that arrives is, and passes it
// to the commands, a problem or the link.
#ifndef CRAZY_CONSOLE_H
#define CRAZY_CONSOLE_H

#include "drop.h"
#include "input.h"
#include "line.h"
#include "link.h"
#include "paste.h"

typedef enum {
    MODE_COMMAND,
    MODE_PROBLEM,
    MODE_DROP, // an error is being waited out
    MODE_LINK,
} Mode;

typedef struct {
    Mode mode;
    bool bare_lines; // the sender ends its lines with nothing but silence
    bool asked;      // a problem's prompt is the last thing that happened
    Drop drop;
    Input input;
    Link link;
    Paste paste;
    Line line;
    App app;
} Console;

// Call it after each reset, with the console as RAM left it.
void console_start(Console *console);
// Handles at most one byte or silence. Call it whenever a byte waits, and every millisecond.
void console_poll(Console *console);

#endif
