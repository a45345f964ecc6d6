#include "probe.h"

#include <avr/sleep.h>

ISR(USART_RX_vect) {
    (void)UDR0;
}

int main(void) {
    start_uart(_BV(RXEN0) | _BV(RXCIE0));
    SMCR = SCENARIO == SLEEP_POWER_DOWN ? SLEEP_MODE_PWR_DOWN : SLEEP_MODE_IDLE;
    if (SCENARIO != SLEEP_NOT_ENABLED) {
        sleep_enable();
    }
    sei();
    sleep_cpu();
    report(1);
    stop();
}
