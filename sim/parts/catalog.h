// The parts that there are.
#ifndef CRAZY_CATALOG_H
#define CRAZY_CATALOG_H

#include "part.h"

// Reads a name such as "ssd1306" or "sh1106:0x3D". Returns what is wrong with it, which is good
// until the next call, or NULL.
const char *catalog_choose(const char *text, PartChoice *choice);

#endif
