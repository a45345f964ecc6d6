// Lets the core print on the host, so that both word things the same way.
#ifndef CRAZY_PRINT_H
#define CRAZY_PRINT_H

#include "base/out.h"

#include <stdio.h>

// What the core prints to the result goes to `file`, until the next call.
Out *print_to(FILE *file);
void print_byte(uint8_t byte);

#endif
