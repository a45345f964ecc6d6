// Works the registers as it is told, so that a test can change voltages at any moment between.
#include "analog_orders.h"
#include "probe.h"

#include <avr/sleep.h>

EMPTY_INTERRUPT(ADC_vect)
EMPTY_INTERRUPT(ANALOG_COMP_vect)

int main(void) {
    for (;;) {
        const uint8_t order = SCENARIO;
        if (order == ANALOG_DONE) {
            continue;
        }
        if (order == ANALOG_WRITE) {
            _SFR_MEM8((uint16_t)_SFR_MEM8(ANALOG_ADDRESS)) = _SFR_MEM8(ANALOG_VALUE);
        } else if (order == ANALOG_READ) {
            _SFR_MEM8(ANALOG_VALUE) = _SFR_MEM8((uint16_t)_SFR_MEM8(ANALOG_ADDRESS));
        } else if (order == ANALOG_AWAIT_RESULT) {
            loop_until_bit_is_set(ADCSRA, ADIF);
        } else {
            sei();
            sleep_cpu();
            cli();
        }
        SCENARIO = ANALOG_DONE;
    }
}
