#include "eeprom.h"

#include "../chip/registers.h"

#include <string.h>

enum { REG_EEDR = 0x40, REG_EEARL = 0x41, REG_EEARH = 0x42 };
enum { EERE = 0x01, EEPE = 0x02, EEMPE = 0x04, EERIE = 0x08, ERASE_ONLY = 0x10, WRITE_ONLY = 0x20 };
enum { ARMED_CYCLES = 4, WRITE_CYCLES = UNO_MS * 33 / 10, HALF_WRITE_CYCLES = UNO_MS * 18 / 10 };

static void update_level(Eeprom *eeprom) {
    interrupt_set_level(&eeprom->chip->interrupts, VECTOR_EEPROM_READY, !eeprom->busy);
}

static void finish_write(void *context) {
    Eeprom *eeprom = context;
    eeprom->bytes[eeprom->address] = eeprom->value;
    eeprom->busy = false;
    eeprom->chip->active_at = chip_now(eeprom->chip);
    update_level(eeprom);
}

static void start_write(Eeprom *eeprom, uint16_t address, uint8_t control) {
    const uint8_t erased = (control & WRITE_ONLY) != 0 ? eeprom->bytes[address] : 0xFF;
    eeprom->value =
        (control & ERASE_ONLY) != 0 ? erased : erased & chip_data(eeprom->chip)[REG_EEDR];
    eeprom->address = address;
    eeprom->busy = true;
    eeprom->chip->stats.eeprom_writes++;
    alarm_set(&eeprom->chip->clocks, &eeprom->done,
              (control & (ERASE_ONLY | WRITE_ONLY)) != 0 ? HALF_WRITE_CYCLES : WRITE_CYCLES);
}

static bool is_armed(const Eeprom *eeprom) {
    return clocks_ticks(&eeprom->chip->clocks, CLOCK_IO) <= eeprom->armed_until;
}

static uint8_t read_control(void *context, uint16_t address) {
    const Eeprom *eeprom = context;
    return (uint8_t)((chip_data(eeprom->chip)[address] & ~(EEPE | EEMPE)) |
                     (eeprom->busy ? EEPE : 0) | (is_armed(eeprom) ? EEMPE : 0));
}

// While a write is under way, the EEPROM can be neither read nor written.
static void write_control(void *context, uint16_t address, uint8_t value) {
    Eeprom *eeprom = context;
    Chip *chip = eeprom->chip;
    uint8_t *data = chip_data(chip);
    const uint16_t cell = (uint16_t)(data[REG_EEARH] << 8 | data[REG_EEARL]) % UNO_EEPROM_SIZE;
    const bool armed = is_armed(eeprom);
    data[address] = value & (EERIE | ERASE_ONLY | WRITE_ONLY);
    if (!eeprom->busy && (value & EEPE) != 0 && armed) {
        start_write(eeprom, cell, value);
    } else if (!eeprom->busy && (value & EERE) != 0) {
        data[REG_EEDR] = eeprom->bytes[cell];
    }
    if ((value & EEMPE) != 0 && !armed) {
        eeprom->armed_until = clocks_ticks(&chip->clocks, CLOCK_IO) + ARMED_CYCLES;
    }
    update_level(eeprom);
    interrupt_enable(&chip->interrupts, VECTOR_EEPROM_READY, (value & EERIE) != 0);
}

void eeprom_attach(Eeprom *eeprom, Chip *chip) {
    eeprom->chip = chip;
    memset(eeprom->bytes, 0xFF, UNO_EEPROM_SIZE);
    alarm_attach(&chip->clocks, &eeprom->done, CLOCK_REAL, finish_write, eeprom);
    registers_take(chip, CLOCK_IO, REG_EECR, read_control, write_control, eeprom);
    for (uint16_t address = REG_EEDR; address <= REG_EEARH; address++) {
        registers_take(chip, CLOCK_IO, address, NULL, NULL, NULL);
    }
}

void eeprom_reset(Eeprom *eeprom, bool power_cut) {
    if (eeprom->busy && power_cut) {
        eeprom->bytes[eeprom->address] = chip_garbage(eeprom->chip);
        eeprom->busy = false;
        alarm_set(&eeprom->chip->clocks, &eeprom->done, NEVER);
    }
    update_level(eeprom);
}
