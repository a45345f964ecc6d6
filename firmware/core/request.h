// What the handlers of the link's requests share.
//
// Every request says what state it wants, not what to change, so doing it twice is the same as
// doing it once. The chip therefore keeps no replies, and a retry is safe even across a reset.
#ifndef CRAZY_REQUEST_H
#define CRAZY_REQUEST_H

#include "app.h"
#include "frame.h"

enum { REQUEST_MAX_NUMBERS = 4 };

// A handler calls request_reply and prints its answer; or leaves App.fault, to refuse; or does
// neither, if what the request builds on is gone.
typedef struct {
    App *app;
    char sequence;
    bool replied;
    uint16_t numbers[REQUEST_MAX_NUMBERS]; // as many as the verb takes
    const char *rest;                      // what follows them
} Request;

// Starts the reply, and returns where to print its body.
Out *request_reply(Request *request);
Out *request_reply_as(Request *request, FrameStatus status);
// The whole reply to a request for rows of a position: the first row, and how many.
void request_reply_rows(Request *request, const Position *position);
// Refuses such a request unless the rows are on the board.
bool request_needs_rows(Request *request);
// Ends the reply that was started, or else sends the refusal.
void request_finish(Request *request);
// Refuses the request unless its arguments meet a condition, which it returns.
bool request_needs(Request *request, bool condition);

#endif
