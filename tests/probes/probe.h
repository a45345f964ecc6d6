// Shared by the small programs that show the virtual Uno to be as strict as the chip.
#ifndef CRAZY_PROBE_H
#define CRAZY_PROBE_H

#include "scenarios.h"

#include <avr/interrupt.h>
#include <avr/io.h>
#include <stdint.h>
#include <util/delay.h>

// The test sets this register before the probe starts.
#define SCENARIO GPIOR0

static inline void report(uint8_t value) {
    ((volatile uint8_t *)PROBE_REPORTS)[GPIOR1++] = value;
}

static inline void start_uart(uint8_t control) {
    UBRR0 = 16;
    UCSR0A = _BV(U2X0); // after the divisor, which stock simavr would not heed
    UCSR0B = control;
}

static inline void stop(void) {
    for (;;) {
    }
}

#endif
