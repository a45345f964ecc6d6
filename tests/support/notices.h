// What the virtual Uno has said that it does not model.
#ifndef CRAZY_NOTICES_H
#define CRAZY_NOTICES_H

#include "check.h"
#include "target_uno.h"

// One to a line.
static inline const char *notices_of(const Uno *board) {
    const char *all = "";
    for (const char *const *notice = uno_notices(board); *notice != NULL; notice++) {
        all = format("%s%s\n", all, *notice);
    }
    return all;
}

#endif
