// A player's seat at the chip: carries out requests, and keeps the same game going through
// resets and pulled cables.
#ifndef CRAZY_SEAT_H
#define CRAZY_SEAT_H

#include "connection.h"
#include "view.h"

typedef struct {
    const Options *options;
    Connection connection; // closed while the chip is away
    Table table;
    View view;
    Move hint;
    Style note_style;
    char note[CLIENT_LINE_MAX + PATH_MAX]; // shown until the next key, in place of the usual line
} Seat;

// Reads the game, and the part of it that the window shows.
Reply seat_look(Seat *seat);
// Sends a request that may change the game, and looks. True if the chip did it; its words, or
// its refusal, become the note.
__attribute__((format(printf, 3, 4))) bool seat_ask(Seat *seat, bool slow, const char *format, ...);
// Call it now and then. It notices a chip that has gone or forgotten the game, and mends that.
void seat_keep_up(Seat *seat);

__attribute__((format(printf, 3, 4))) void seat_note(Seat *seat, Style style, const char *format,
                                                     ...);
void seat_draw(Seat *seat);

#endif
