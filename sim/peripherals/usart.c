#include "usart.h"

#include <string.h>

enum { RXC = 0x80, TXC = 0x40, UDRE = 0x20, FE = 0x10, DOR = 0x08, U2X = 0x02 }; // UCSR0A
enum { RXCIE = 0x80, TXCIE = 0x40, UDRIE = 0x20, RXEN = 0x10, TXEN = 0x08 };     // UCSR0B
enum { FORMAT_8N1 = 0x06, TOLERANCE_PERCENT = 3 };

static uint32_t chip_bit_time(const Usart *usart) {
    const uint8_t *data = usart->chip->avr->data;
    const uint32_t divisor = (uint32_t)(data[REG_UBRR0H] & 0x0F) << 8 | data[REG_UBRR0L];
    return (divisor + 1) * (usart->double_speed ? 8 : 16);
}

static void check_rate(Usart *usart) {
    const uint32_t chip = chip_bit_time(usart);
    const uint32_t computer = usart->computer_bit_time;
    const uint32_t gap = chip > computer ? chip - computer : computer - chip;
    if (gap * 100 > computer * TOLERANCE_PERCENT ||
        usart->chip->avr->data[REG_UCSR0C] != FORMAT_8N1) {
        usart->chip->stats.wrong_rate_bytes++;
    }
}

static void update_levels(Usart *usart) {
    const uint8_t control = usart->chip->avr->data[REG_UCSR0B];
    chip_set_level(usart->chip, VECTOR_RECEIVED, (control & RXCIE) && usart->received_count > 0);
    chip_set_level(usart->chip, VECTOR_SEND_READY, (control & UDRIE) && !usart->holds_byte);
}

// ---- From the computer to the chip

static void receive(Usart *usart, WireEvent event) {
    if (event.began) {
        usart->hears_frame = (usart->chip->avr->data[REG_UCSR0B] & RXEN) &&
                             !usart->chip->deep_sleep && !usart->stopped;
        if (usart->hears_frame) {
            check_rate(usart);
        }
        if (usart->hears_frame && usart->received_count == USART_DEPTH) {
            usart->received_count--; // the new frame pushes the waiting one out
            usart->overran = true;
            if (chip_in_program(usart->chip)) {
                usart->chip->stats.overruns++;
            }
        }
    }
    if (event.finished && usart->hears_frame) {
        const uint8_t flags = (event.framed ? 0 : FE) | (usart->overran ? DOR : 0);
        usart->received[usart->received_count++] = (Received){event.byte, flags};
        usart->overran = false;
        update_levels(usart);
    }
}

// Starts the computer's next byte if it can. False once the wire is at rest.
static bool keep_inward_going(Usart *usart) {
    uint8_t byte = 0;
    if (usart->inward.to_send == 0 && queue_take(&usart->to_chip, &byte, 1) == 1) {
        wire_send(&usart->inward, byte, usart->computer_bit_time);
        usart->chip->stats.bytes_to_chip++;
    }
    pins_set_serial(usart->pins, UNO_RX, wire_is_high(&usart->inward));
    usart->inward_running = wire_busy(&usart->inward);
    usart->chip->active_at = usart->chip->avr->cycle;
    return usart->inward_running;
}

static avr_cycle_count_t pass_inward_bit(avr_t *avr, avr_cycle_count_t when, void *context) {
    (void)avr;
    Usart *usart = context;
    receive(usart, wire_pass_bit(&usart->inward, chip_bit_time(usart)));
    return keep_inward_going(usart) ? when + usart->inward.send_bit_time : 0;
}

static void start_inward(Usart *usart) {
    if (!usart->inward_running && keep_inward_going(usart)) {
        avr_cycle_timer_register(usart->chip->avr, usart->inward.send_bit_time, pass_inward_bit,
                                 usart);
    }
}

static uint8_t read_data(avr_t *avr, avr_io_addr_t address, void *context) {
    (void)avr;
    (void)address;
    Usart *usart = context;
    const uint8_t byte = usart->received[0].byte;
    if (usart->received_count > 0 && !usart->stopped) {
        memmove(usart->received, usart->received + 1, --usart->received_count * sizeof(Received));
        update_levels(usart);
    }
    return byte;
}

// ---- From the chip to the computer

static bool keep_outward_going(Usart *usart) {
    if (usart->outward.to_send == 0 && usart->holds_byte) {
        wire_send(&usart->outward, usart->held_byte, chip_bit_time(usart));
        usart->holds_byte = false;
        usart->chip->stats.bytes_from_chip++;
        check_rate(usart);
        update_levels(usart);
    }
    pins_set_serial(usart->pins, UNO_TX, wire_is_high(&usart->outward));
    usart->outward_running = wire_busy(&usart->outward);
    usart->chip->active_at = usart->chip->avr->cycle;
    return usart->outward_running;
}

static avr_cycle_count_t pass_outward_bit(avr_t *avr, avr_cycle_count_t when, void *context) {
    Usart *usart = context;
    const bool stop_bit = usart->outward.to_send == 1;
    const WireEvent event = wire_pass_bit(&usart->outward, usart->computer_bit_time);
    if (event.finished) {
        queue_add(&usart->from_chip, &event.byte, 1);
    }
    if (stop_bit && !usart->holds_byte) {
        usart->all_sent = (avr->data[REG_UCSR0B] & TXCIE) == 0; // its handler clears the flag
        avr_raise_interrupt(avr, usart->chip->vectors[VECTOR_SENT]);
    }
    return keep_outward_going(usart) ? when + usart->outward.send_bit_time : 0;
}

static void start_outward(Usart *usart) {
    if (!usart->outward_running && keep_outward_going(usart)) {
        avr_cycle_timer_register(usart->chip->avr, usart->outward.send_bit_time, pass_outward_bit,
                                 usart);
    }
}

static void write_data(avr_t *avr, avr_io_addr_t address, uint8_t byte, void *context) {
    (void)address;
    Usart *usart = context;
    if (usart->stopped || usart->holds_byte || (avr->data[REG_UCSR0B] & TXEN) == 0) {
        usart->chip->stats.lost_writes++;
        return;
    }
    usart->has_sent = true;
    usart->holds_byte = true;
    usart->held_byte = byte;
    start_outward(usart);
    update_levels(usart);
}

// ---- Status and control

static uint8_t read_status(avr_t *avr, avr_io_addr_t address, void *context) {
    (void)avr;
    (void)address;
    Usart *usart = context;
    usart->was_polled = true;
    return (uint8_t)((usart->received_count > 0 ? RXC | usart->received[0].flags : 0) |
                     (usart->all_sent ? TXC : 0) | (usart->holds_byte ? 0 : UDRE) |
                     (usart->double_speed ? U2X : 0));
}

static void write_status(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context) {
    (void)avr;
    (void)address;
    Usart *usart = context;
    usart->double_speed = (value & U2X) != 0;
    if ((value & TXC) != 0) {
        usart->all_sent = false;
    }
}

static void write_control(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context) {
    Usart *usart = context;
    avr->data[address] = value;
    if ((value & RXEN) == 0) {
        usart->received_count = 0;
        usart->hears_frame = false;
    }
    update_levels(usart);
}

void usart_attach(Usart *usart, Chip *chip, Pins *pins) {
    usart->chip = chip;
    usart->pins = pins;
    usart_set_baud(usart, 115200);
    chip_take_register(chip, REG_UDR0, read_data, write_data, usart);
    chip_take_register(chip, REG_UCSR0A, read_status, write_status, usart);
    chip_take_register(chip, REG_UCSR0B, NULL, write_control, usart);
    chip_take_register(chip, REG_UBRR0L, NULL, NULL, usart);
}

void usart_reset(Usart *usart) {
    *usart = (Usart){.chip = usart->chip,
                     .pins = usart->pins,
                     .computer_bit_time = usart->computer_bit_time,
                     .to_chip = usart->to_chip,
                     .from_chip = usart->from_chip,
                     .inward = usart->inward};
    usart->chip->avr->data[REG_UCSR0B] = 0; // simavr turns the transmitter on
    usart->chip->avr->data[REG_UCSR0C] = FORMAT_8N1;
    pins_set_serial(usart->pins, UNO_TX, true);
    start_inward(usart);
}

void usart_free(Usart *usart) {
    queue_free(&usart->to_chip);
    queue_free(&usart->from_chip);
}

bool usart_busy(const Usart *usart) {
    return usart->inward_running || usart->outward_running;
}

// The computer goes on sampling a line that stands still, and so ends the byte that had begun.
static void finish_garbled(Usart *usart) {
    Wire *wire = &usart->outward;
    const uint16_t unsent = wire->to_send;
    while (wire->receiving) {
        wire->to_send = unsent;
        const WireEvent event = wire_pass_bit(wire, usart->computer_bit_time);
        if (event.finished) {
            queue_add(&usart->from_chip, &event.byte, 1);
        }
    }
    wire->to_send = unsent;
}

void usart_set_clock(Usart *usart, bool running) {
    usart->stopped = !running;
    if (running && wire_busy(&usart->outward)) {
        start_outward(usart);
    } else if (!running) {
        avr_cycle_timer_cancel(usart->chip->avr, pass_outward_bit, usart);
        usart->outward_running = false;
        usart->hears_frame = false;
        finish_garbled(usart);
    }
}

void usart_send(Usart *usart, const void *bytes, size_t size) {
    queue_add(&usart->to_chip, bytes, size);
    if (size > 0) {
        start_inward(usart);
    }
}

// The Uno's USB bridge divides the same 16 MHz, in steps of 8.
void usart_set_baud(Usart *usart, uint32_t baud) {
    usart->computer_bit_time = (UNO_HZ / 8 + baud / 2) / baud * 8;
}
