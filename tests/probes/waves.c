// Pin 9 is high for 101 cycles of every 1,000. At a low A0, the program jumps to address 0.
#include <avr/io.h>

int main(void) {
    PORTC = _BV(PC0);
    DDRB = _BV(PB1);
    TCCR1A = _BV(COM1A1) | _BV(WGM11);
    TCCR1B = _BV(WGM13) | _BV(WGM12) | _BV(CS10);
    ICR1 = 999;
    OCR1A = 100;
    loop_until_bit_is_clear(PINC, PC0);
    __asm__ volatile("jmp 0");
}
