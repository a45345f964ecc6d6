// Has the front end load and store the host's record.
#ifndef CRAZY_KEEPING_H
#define CRAZY_KEEPING_H

#include "state.h"

// A failure becomes the note, once.
void keeping_sync(Middle *middle);

#endif
