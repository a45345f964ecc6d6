// The shift register and clock of an SPI master. The SPI and the USART each have one.
#ifndef CRAZY_SHIFTER_H
#define CRAZY_SHIFTER_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool idles_high;   // CPOL
    bool samples_late; // CPHA
    bool lowest_first;
} ShiftMode;

typedef struct {
    uint8_t byte; // what is still to go out, and what has come in
    uint8_t edges_left;
    bool sends_high;
} Shifter;

void shifter_load(Shifter *shifter, ShiftMode mode, uint8_t byte);
// The next edge of the clock, given the input's level just before it.
void shifter_pass_edge(Shifter *shifter, ShiftMode mode, bool input_high);

static inline bool shifter_busy(const Shifter *shifter) {
    return shifter->edges_left > 0;
}

static inline bool shifter_clock_is_high(const Shifter *shifter, ShiftMode mode) {
    return (shifter->edges_left % 2 != 0) != mode.idles_high;
}

#endif
