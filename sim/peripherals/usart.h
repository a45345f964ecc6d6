// The USART, and the wires to the computer.
#ifndef CRAZY_USART_H
#define CRAZY_USART_H

#include "../chip/chip.h"
#include "pins.h"
#include "queue.h"
#include "shifter.h"
#include "wire.h"

// Two bytes of buffer, and a third that waits in the shift register.
enum { USART_DEPTH = 3 };

typedef struct {
    uint8_t byte;
    uint8_t flags; // of UCSR0A
} Received;

typedef struct {
    Chip *chip;
    Pins *pins;
    uint32_t computer_bit_time;
    Queue to_chip;
    Queue from_chip;
    Wire inward;
    Wire outward;
    Alarm inward_bit;
    Alarm outward_bit;
    bool inward_running;
    bool outward_running;
    PinWatcher receive_pin;
    Shifter shifter; // as an SPI master
    Alarm clock_edge;

    Received received[USART_DEPTH];
    uint8_t received_count;
    bool hears_frame; // the receiver was on at the start bit
    bool overran;
    bool holds_byte; // in the transmit buffer
    uint8_t held_byte;
    bool double_speed;
    bool stopped;    // by PRR or sleep
    bool was_polled; // since the reset
    bool has_sent;   // likewise
} Usart;

void usart_attach(Usart *usart, Chip *chip, Pins *pins);
void usart_reset(Usart *usart);
void usart_free(Usart *usart);
bool usart_busy(const Usart *usart);

// The computer's end of the wire. What the chip has sent is in `from_chip`.
void usart_send(Usart *usart, const void *bytes, size_t size);
void usart_set_baud(Usart *usart, uint32_t baud);

#endif
