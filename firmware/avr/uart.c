#include "uart.h"

#include "platform.h"
#include "power.h"

#include <avr/interrupt.h>
#include <avr/io.h>

// The nearest rate is 2.1% fast. The Uno's USB bridge is off by just as much.
#define BAUD 115200
#define BAUD_TOL 3
#include <util/setbaud.h>

// Powers of two. The receive ring covers the slowest turns of a pasted problem.
enum { RECEIVE_SIZE = 64, SEND_SIZE = 16 };

// The receive ring's indices live in spare I/O registers, which are a cycle quicker than RAM.
#define RECEIVE_HEAD GPIOR1
#define RECEIVE_TAIL GPIOR2

static volatile uint8_t received[RECEIVE_SIZE];
static volatile uint8_t to_send[SEND_SIZE];
static volatile uint8_t send_head;
static volatile uint8_t send_tail;

enum { SLOW_DIVISOR = F_CPU / 8 / 9600 - 1, LAST_BYTES_MS = 4 };
_Static_assert(USE_2X, "SLOW_DIVISOR is for double speed");

static void set_speed(bool slow) {
    UBRR0 = slow ? SLOW_DIVISOR : UBRR_VALUE;
    UCSR0B = slow ? _BV(TXEN0) : _BV(RXCIE0) | _BV(RXEN0) | _BV(TXEN0);
}

void uart_start(void) {
    UCSR0A = USE_2X << U2X0;
    UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
    set_speed(false);
}

// The tick ends each sleep here, so there is no race to guard against.
void platform_set_slow(bool slow) {
    while (send_head != send_tail) {
        sleep_cpu();
    }
    for (const uint16_t began = platform_millis(); platform_millis() - began < LAST_BYTES_MS;) {
        sleep_cpu();
    }
    set_speed(slow);
}

// The head is the newest byte. In a full ring that byte becomes the mark for what is lost.
ISR(USART_RX_vect) {
    uint8_t byte = UCSR0A; // reading UDR0 clears these flags, so they come first
    if ((byte & (_BV(FE0) | _BV(DOR0))) == 0) {
        byte = UDR0;
    } else {
        byte = (byte & _BV(FE0)) != 0 ? PLATFORM_GARBLED : PLATFORM_LOST;
        (void)UDR0;
    }
    const uint8_t next = (RECEIVE_HEAD + 1) & (RECEIVE_SIZE - 1);
    if (next == RECEIVE_TAIL) {
        byte = PLATFORM_LOST;
    } else {
        RECEIVE_HEAD = next;
    }
    received[RECEIVE_HEAD] = byte;
}

uint8_t platform_waiting(void) {
    return (uint8_t)(RECEIVE_HEAD - RECEIVE_TAIL) & (RECEIVE_SIZE - 1);
}

uint8_t platform_take(void) {
    const uint8_t next = (RECEIVE_TAIL + 1) & (RECEIVE_SIZE - 1);
    const uint8_t byte = received[next];
    RECEIVE_TAIL = next;
    return byte;
}

uint8_t platform_peek(uint8_t index) {
    return received[(uint8_t)(RECEIVE_TAIL + 1 + index) & (RECEIVE_SIZE - 1)];
}

ISR(USART_UDRE_vect) {
    const uint8_t tail = send_tail;
    if (tail == send_head) {
        UCSR0B &= (uint8_t)~_BV(UDRIE0);
    } else {
        UDR0 = to_send[tail];
        send_tail = (tail + 1) & (SEND_SIZE - 1);
    }
}

void platform_put(uint8_t byte) {
    const uint8_t next = (send_head + 1) & (SEND_SIZE - 1);
    POWER_SLEEP_WHILE(next == send_tail);
    to_send[send_head] = byte;
    send_head = next;
    UCSR0B |= _BV(UDRIE0);
    platform_keep_alive();
}
