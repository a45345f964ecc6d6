#include "clock.h"

#include "../config.h"
#include "../core/base/platform.h"
#include "../core/devices/tune.h"

#include <avr/interrupt.h>
#include <util/atomic.h>

enum { PRESCALER = 64 };

static volatile uint16_t millis;

void clock_start(void) {
    TCCR0A = _BV(WGM01);
    TCCR0B = _BV(CS01) | _BV(CS00);
    OCR0A = F_CPU / PRESCALER / 1000 - 1;
    TIMSK0 = _BV(OCIE0A);
}

ISR(TIMER0_COMPA_vect) {
    millis++;
    if (CRAZY_HANDHELD) {
        tune_tick();
    }
}

uint16_t platform_millis(void) {
    uint16_t now = 0;
    ATOMIC_BLOCK(ATOMIC_FORCEON) {
        now = millis;
    }
    return now;
}
