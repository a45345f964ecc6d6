// The chip's end of the host's link: checks a request and passes it to its handler.
#ifndef CRAZY_LINK_H
#define CRAZY_LINK_H

#include "app.h"
#include "frame.h"
#include "line.h"

// For this long after a frame, nothing that arrives can be console input.
enum { LINK_HOLD_MS = 1000 };

typedef struct {
    uint16_t last_frame_at;
    bool heard;   // a sound frame has come, so this is a host and not a stray @
    bool closing; // the host has said goodbye
} Link;

void link_begin(Link *link);
// Answers what came between two marks or line ends.
void link_serve(Link *link, App *app, Line *line);

#endif
