// The virtual Uno on standard input and output.
#ifndef CRAZY_HEADLESS_H
#define CRAZY_HEADLESS_H

#include "desk.h"

// Ends when input has ended and the chip is quiet. False if output cannot be written.
bool headless_run(Desk *desk);

#endif
