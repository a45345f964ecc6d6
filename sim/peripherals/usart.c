#include "usart.h"

#include "../chip/registers.h"

#include <string.h>

enum { REG_UCSR0A = 0xC0, REG_UCSR0C = 0xC2, REG_UBRR0L = 0xC4, REG_UBRR0H = 0xC5 };
enum { RXC = 0x80, TXC = 0x40, UDRE = 0x20, FE = 0x10, DOR = 0x08, U2X = 0x02 }; // UCSR0A
enum { RXCIE = 0x80, TXCIE = 0x40, UDRIE = 0x20, RXEN = 0x10, TXEN = 0x08 };     // UCSR0B
enum { FORMAT_8N1 = 0x06, TOLERANCE_PERCENT = 3 };

static uint32_t chip_bit_time(const Usart *usart) {
    const uint8_t *data = chip_data(usart->chip);
    const uint32_t divisor = (uint32_t)(data[REG_UBRR0H] & 0x0F) << 8 | data[REG_UBRR0L];
    return (divisor + 1) * (usart->double_speed ? 8U : 16U) << usart->chip->clock_shift;
}

static void check_rate(Usart *usart) {
    const uint32_t chip = chip_bit_time(usart);
    const uint32_t computer = usart->computer_bit_time;
    const uint32_t gap = chip > computer ? chip - computer : computer - chip;
    if (gap * 100 > computer * TOLERANCE_PERCENT ||
        chip_data(usart->chip)[REG_UCSR0C] != FORMAT_8N1) {
        usart->chip->stats.wrong_rate_bytes++;
        usart->chip->stats.wrong_rate_baud = (UNO_HZ + chip / 2) / chip;
    }
}

static void update_levels(Usart *usart) {
    Interrupts *interrupts = &usart->chip->interrupts;
    interrupt_set_level(interrupts, VECTOR_RECEIVED, usart->received_count > 0);
    interrupt_set_level(interrupts, VECTOR_SEND_READY, !usart->holds_byte);
}

static void show_transmitter(Usart *usart) {
    const uint8_t control = chip_data(usart->chip)[REG_UCSR0B];
    const uint32_t sends =
        (control & TXEN) != 0 || wire_busy(&usart->outward) ? PIN_BIT(UNO_TX) : 0;
    const bool high = wire_is_high(&usart->outward);
    pins_override(usart->pins, OWNER_USART,
                  (PinOverride){.inputs = (control & RXEN) != 0 ? PIN_BIT(UNO_RX) : 0,
                                .outputs = sends,
                                .high = high ? sends : 0,
                                .low = high ? 0 : sends});
}

// The USB bridge drives both lines through resistors, so anything else overrides it.
static void show_bridge(Usart *usart) {
    pins_drive(usart->pins, WIRED_BRIDGE,
               (PinDrive){.pulled_up = PIN_BIT(UNO_RX) | PIN_BIT(UNO_TX),
                          .pulled_down = wire_is_high(&usart->inward) ? 0 : PIN_BIT(UNO_RX)});
}

// ---- From the computer to the chip

static void receive(Usart *usart, WireEvent event) {
    if (event.began) {
        usart->hears_frame = (chip_data(usart->chip)[REG_UCSR0B] & RXEN) && !usart->stopped;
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

// Starts the computer's next byte if it can.
static void keep_inward_going(Usart *usart) {
    uint8_t byte = 0;
    if (usart->inward.to_send == 0 && queue_take(&usart->to_chip, &byte, 1) == 1) {
        wire_send(&usart->inward, byte, usart->computer_bit_time);
        usart->chip->stats.bytes_to_chip++;
    }
    show_bridge(usart);
    usart->inward_running = wire_busy(&usart->inward);
    usart->chip->active_at = chip_now(usart->chip);
    if (usart->inward_running) {
        alarm_set(&usart->chip->clocks, &usart->inward_bit, usart->inward.send_bit_time);
    }
}

static void pass_inward_bit(void *context) {
    Usart *usart = context;
    receive(usart, wire_pass_bit(&usart->inward, chip_bit_time(usart)));
    keep_inward_going(usart);
}

static void start_inward(Usart *usart) {
    if (!usart->inward_running) {
        keep_inward_going(usart);
    }
}

static uint8_t read_data(void *context, uint16_t address) {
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

static void keep_outward_going(Usart *usart) {
    if (usart->outward.to_send == 0 && usart->holds_byte) {
        wire_send(&usart->outward, usart->held_byte, chip_bit_time(usart));
        usart->holds_byte = false;
        usart->chip->stats.bytes_from_chip++;
        check_rate(usart);
        update_levels(usart);
    }
    show_transmitter(usart);
    usart->outward_running = wire_busy(&usart->outward);
    usart->chip->active_at = chip_now(usart->chip);
    if (usart->outward_running) {
        alarm_set(&usart->chip->clocks, &usart->outward_bit, usart->outward.send_bit_time);
    }
}

static void pass_outward_bit(void *context) {
    Usart *usart = context;
    const bool stop_bit = usart->outward.to_send == 1;
    const WireEvent event = wire_pass_bit(&usart->outward, usart->computer_bit_time);
    if (event.finished) {
        queue_add(&usart->from_chip, &event.byte, 1);
    }
    if (stop_bit && !usart->holds_byte) {
        interrupt_set_flag(&usart->chip->interrupts, VECTOR_SENT, true);
    }
    keep_outward_going(usart);
}

static void start_outward(Usart *usart) {
    if (!usart->outward_running) {
        keep_outward_going(usart);
    }
}

static void write_data(void *context, uint16_t address, uint8_t byte) {
    (void)address;
    Usart *usart = context;
    if (usart->stopped || usart->holds_byte || (chip_data(usart->chip)[REG_UCSR0B] & TXEN) == 0) {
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

static uint8_t read_status(void *context, uint16_t address) {
    (void)address;
    Usart *usart = context;
    usart->was_polled = true;
    return (uint8_t)((usart->received_count > 0 ? RXC | usart->received[0].flags : 0) |
                     (interrupt_flag(&usart->chip->interrupts, VECTOR_SENT) ? TXC : 0) |
                     (usart->holds_byte ? 0 : UDRE) | (usart->double_speed ? U2X : 0));
}

static void write_status(void *context, uint16_t address, uint8_t value) {
    (void)address;
    Usart *usart = context;
    usart->double_speed = (value & U2X) != 0;
    if ((value & TXC) != 0) {
        interrupt_set_flag(&usart->chip->interrupts, VECTOR_SENT, false);
    }
}

static void write_control(void *context, uint16_t address, uint8_t value) {
    Usart *usart = context;
    chip_data(usart->chip)[address] = value;
    if ((value & RXEN) == 0) {
        usart->received_count = 0;
        usart->hears_frame = false;
    }
    update_levels(usart);
    interrupt_enable(&usart->chip->interrupts, VECTOR_RECEIVED, (value & RXCIE) != 0);
    interrupt_enable(&usart->chip->interrupts, VECTOR_SEND_READY, (value & UDRIE) != 0);
    interrupt_enable(&usart->chip->interrupts, VECTOR_SENT, (value & TXCIE) != 0);
    show_transmitter(usart);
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

// Without its clock it hears nothing, and a byte that is going out stays at its present bit.
static void follow_clock(void *context) {
    Usart *usart = context;
    const bool running = clocks_is_running(&usart->chip->clocks, CLOCK_USART);
    usart->stopped = !running;
    if (running && wire_busy(&usart->outward)) {
        start_outward(usart);
    } else if (!running) {
        alarm_set(&usart->chip->clocks, &usart->outward_bit, NEVER);
        usart->outward_running = false;
        usart->hears_frame = false;
        finish_garbled(usart);
    }
}

void usart_attach(Usart *usart, Chip *chip, Pins *pins) {
    usart->chip = chip;
    usart->pins = pins;
    usart_set_baud(usart, 115200);
    chip->on_clocks_changed = (ChipHook){follow_clock, usart};
    alarm_attach(&chip->clocks, &usart->inward_bit, CLOCK_REAL, pass_inward_bit, usart);
    alarm_attach(&chip->clocks, &usart->outward_bit, CLOCK_REAL, pass_outward_bit, usart);
    // With no clock, it counts the writes that it loses.
    registers_take(chip, CLOCK_REAL, REG_UDR0, read_data, write_data, usart);
    registers_take(chip, CLOCK_USART, REG_UCSR0A, read_status, write_status, usart);
    registers_take(chip, CLOCK_USART, REG_UCSR0B, NULL, write_control, usart);
    registers_take(chip, CLOCK_USART, REG_UCSR0C, NULL, NULL, NULL);
    registers_take(chip, CLOCK_USART, REG_UBRR0L, NULL, NULL, NULL);
    registers_take(chip, CLOCK_USART, REG_UBRR0H, NULL, NULL, NULL);
}

void usart_reset(Usart *usart) {
    alarm_set(&usart->chip->clocks, &usart->outward_bit, NEVER);
    *usart = (Usart){.chip = usart->chip,
                     .pins = usart->pins,
                     .computer_bit_time = usart->computer_bit_time,
                     .to_chip = usart->to_chip,
                     .from_chip = usart->from_chip,
                     .inward = usart->inward,
                     .inward_bit = usart->inward_bit,
                     .outward_bit = usart->outward_bit,
                     .inward_running = usart->inward_running};
    chip_data(usart->chip)[REG_UCSR0C] = FORMAT_8N1;
    update_levels(usart);
    show_bridge(usart);
}

void usart_free(Usart *usart) {
    queue_free(&usart->to_chip);
    queue_free(&usart->from_chip);
}

bool usart_busy(const Usart *usart) {
    return usart->inward_running || usart->outward_running;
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
