// Turns received bytes, and the silences between them, into events.
//
// A serial monitor sends a line in one burst, perhaps with no line ending; a terminal sends a key
// at a time. Only timing tells them apart.
#ifndef CRAZY_INPUT_H
#define CRAZY_INPUT_H

#include "../base/control.h"
#include "escape.h"
#include "event.h"

enum {
    INPUT_BURST_MS = 15, // fingers are hardly ever this fast
    INPUT_PAUSE_MS = 30, // longer than a USB bridge holds bytes back
    INPUT_REST_MS = 400, // longer than any gap inside a paste
};

// At 9600 baud a character arrives as two or more garbled bytes, and never as a valid one.
typedef enum ONE_BYTE { RATE_RIGHT, RATE_IN_DOUBT, RATE_WRONG, RATE_ANSWERED } InputRate;

typedef struct {
    char c;      // of the last EVENT_CHAR
    bool pasted; // that character came in a burst with the byte before it
    bool late;   // since the last silence, bytes have waited for a busy chip, so their timing is
                 // unknown
    uint8_t last_byte;
    InputRate rate;
    Event silence; // the next one to come: EVENT_PAUSE, EVENT_REST or EVENT_NONE
    uint16_t last_byte_at;
    Escape escape;
} Input;

static inline bool event_is_silence(Event event) {
    return event == EVENT_PAUSE || event == EVENT_REST || event == EVENT_ENQUIRY;
}

Event input_next(Input *input);

#endif
