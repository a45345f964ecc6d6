// The whole firmware above the hardware. The reader makes lines, and each goes to a command, to the
// problem that is being pasted, or to the host's link.
#ifndef CRAZY_CONSOLE_H
#define CRAZY_CONSOLE_H

#include "host_port.h"
#include "paste.h"
#include "reader.h"

typedef struct {
    Paste paste;
    HostPort host;
    Reader reader;
    App app;
} Console;

// Call it after each reset, with the console as RAM left it.
void console_start(Console *console);
// Handles at most one byte or silence. Call it whenever a byte waits, and every millisecond.
void console_poll(Console *console);

// For another front end that shares the game.

// False while bytes come, and slow work would leave them too little room.
bool console_is_quiet(const Console *console);
// Prints the game if the console is at its prompt, and then what was typed so far.
void console_show_game(Console *console);

#endif
