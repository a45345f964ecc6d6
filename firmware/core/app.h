// What the console and the link both work on.
#ifndef CRAZY_APP_H
#define CRAZY_APP_H

#include "session.h"

typedef struct {
    Out out;
    Fault fault; // the one that is waiting to be reported

    Session session;
} App;

#endif
