// Prints a dot every quarter of a second, asleep in between: 24 for an "f", and else without end.
#include "probe.h"

#include <avr/sleep.h>

enum { FEW = 24 };

static volatile uint8_t wish;
static volatile uint8_t printed;

ISR(USART_RX_vect) {
    wish = UDR0;
    TIMSK1 = _BV(TOIE1);
}

ISR(TIMER1_OVF_vect) {
    if (wish != 'f' || printed++ < FEW) {
        UDR0 = '.';
    } else {
        TIMSK1 = 0;
    }
}

int main(void) {
    start_uart(_BV(RXEN0) | _BV(TXEN0) | _BV(RXCIE0));
    TCCR1B = _BV(CS11) | _BV(CS10);
    sleep_enable();
    sei();
    for (;;) {
        sleep_cpu();
    }
}
