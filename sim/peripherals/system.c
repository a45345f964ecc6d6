#include "system.h"

#include "../chip/registers.h"
#include "../chip/sleep.h"

enum { REG_CLKPR = 0x61, REG_PRR = 0x64 };
enum { ALL_UNITS = 0xEF, CLKPCE = 0x80, MOST_SHIFT = 8, PUD = 0x10, IVSEL = 0x02, IVCE = 0x01 };
enum { OPEN_CYCLES = 4 };

static uint64_t ticks(const System *system) {
    return clocks_ticks(&system->chip->clocks, CLOCK_IO);
}

static void write_power(void *context, uint16_t address, uint8_t value) {
    Chip *chip = ((System *)context)->chip;
    chip->powered_down = chip_data(chip)[address] = value & ALL_UNITS;
    sleep_set_clocks(chip);
}

static void write_divider(void *context, uint16_t address, uint8_t value) {
    System *system = context;
    Chip *chip = system->chip;
    const bool is_open = ticks(system) <= system->divider_open_until;
    if (value == CLKPCE && !is_open) {
        system->divider_open_until = ticks(system) + OPEN_CYCLES;
    } else if ((value & CLKPCE) == 0 && is_open) {
        system->divider_open_until = 0;
        if (value % 16 > MOST_SHIFT) {
            chip_notice(chip, "a reserved division in CLKPR is not modelled, and is ignored");
            return;
        }
        chip->clock_shift = chip_data(chip)[address] = value % 16;
        sleep_set_clocks(chip);
        clocks_end_stretch(&chip->clocks);
    }
}

// BODS and BODSE only save current.
static void write_control(void *context, uint16_t address, uint8_t value) {
    System *system = context;
    uint8_t *control = &chip_data(system->chip)[address];
    const bool moves = (value & IVCE) == 0 && ticks(system) <= system->vectors_open_until;
    system->vectors_open_until = (value & IVCE) != 0 ? ticks(system) + OPEN_CYCLES : 0;
    *control = (uint8_t)((value & PUD) | ((moves ? value : *control) & IVSEL));
    pins_update(system->pins);
}

static void write_causes(void *context, uint16_t address, uint8_t value) {
    chip_data(((System *)context)->chip)[address] &= value;
}

static void write_sleep_mode(void *context, uint16_t address, uint8_t value) {
    chip_data(((System *)context)->chip)[address] = value & 0x0F;
}

void system_attach(System *system, Chip *chip, Pins *pins) {
    *system = (System){.chip = chip, .pins = pins};
    registers_take(chip, CLOCK_IO, REG_PRR, NULL, write_power, system);
    registers_take(chip, CLOCK_IO, REG_CLKPR, NULL, write_divider, system);
    registers_take(chip, CLOCK_IO, REG_MCUCR, NULL, write_control, system);
    registers_take(chip, CLOCK_IO, REG_MCUSR, NULL, write_causes, system);
    registers_take(chip, CLOCK_IO, REG_SMCR, NULL, write_sleep_mode, system);
}
