#include "registers.h"

#include "opcodes.h"

#include <string.h>

enum { REG_GPIOR0 = 0x3E, REG_GPIOR1 = 0x4A, REG_GPIOR2 = 0x4B, REG_OSCCAL = 0x66 };

static uint8_t pass_read(avr_t *avr, avr_io_addr_t address, void *context) {
    (void)avr;
    const Register *taken = &((const Chip *)context)->registers[address];
    return taken->read(taken->context, address);
}

static void pass_write(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context) {
    const Chip *chip = context;
    const Register *taken = &chip->registers[address];
    if (!clocks_is_running(&chip->clocks, taken->clock)) {
        return;
    }
    if (taken->write != NULL) {
        taken->write(taken->context, address, value);
    } else {
        avr->data[address] = value;
    }
}

static void write_nothing(void *context, uint16_t address, uint8_t value) {
    (void)address;
    (void)value;
    chip_notice(context, "a write to an I/O address where the ATmega328P has no register is lost");
}

void registers_take(Chip *chip, ClockName clock, uint16_t address, RegisterRead *read,
                    RegisterWrite *write, void *context) {
    chip->registers[address] = (Register){read, write, context, clock};
    const int index = AVR_DATA_TO_IO(address);
    chip->avr->io[index].r.c = read != NULL ? pass_read : NULL;
    chip->avr->io[index].r.param = chip;
    chip->avr->io[index].w.c = pass_write;
    chip->avr->io[index].w.param = chip;
}

void registers_attach(Chip *chip) {
    memset(chip->avr->io, 0, sizeof chip->avr->io);
    for (uint16_t address = FIRST_IO_ADDRESS; address < UNO_RAM_START; address++) {
        // OSCCAL tunes an oscillator that an Uno does not use.
        const bool is_plain = address == REG_GPIOR0 || address == REG_GPIOR1 ||
                              address == REG_GPIOR2 || address == REG_OSCCAL ||
                              (address >= R_SPL && address <= R_SREG);
        if (!is_plain) {
            registers_take(chip, CLOCK_REAL, address, NULL, write_nothing, chip);
        }
    }
}

uint8_t registers_ones_written(const Chip *chip, uint8_t value) {
    const unsigned opcode = opcode_at(chip->avr, chip->avr->pc);
    if ((opcode & BIT_MASK) == SBI) {
        return (uint8_t)(1U << opcode % 8);
    }
    return (opcode & BIT_MASK) == CBI ? 0 : value;
}
