// The virtual Uno on standard input and output.
#ifndef CRAZY_HEADLESS_H
#define CRAZY_HEADLESS_H

#include "runner.h"

// Ends at the last cycle or, with none, when input has ended and the chip is quiet.
// False if output cannot be written, or does not come to an end.
bool headless_run(Runner *runner);

#endif
