// A state machine as a table. The console has two: reader.h and paste.h.
#ifndef CRAZY_MACHINE_H
#define CRAZY_MACHINE_H

#include "../base/flash.h"

#include <stdint.h>

typedef struct {
    uint8_t from; // a state, or ANY_STATE
    uint8_t on;
    uint8_t to;
} Transition;

enum { ANY_STATE = 0xFF };

// The first row that fits gives the next state. With none, the state stays.
uint8_t machine_next(const FLASH Transition *table, uint8_t rows, uint8_t state, uint8_t on);
#define MACHINE_NEXT(table, state, on) \
    machine_next(table, sizeof(table) / sizeof(Transition), state, on)

#endif
