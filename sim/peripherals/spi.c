#include "spi.h"

#include "../chip/registers.h"

enum { REG_SPCR = 0x4C, REG_SPSR, REG_SPDR };
enum { SPIE = 0x80, SPE = 0x40, DORD = 0x20, MSTR = 0x10, CPOL = 0x08, CPHA = 0x04, SPR = 0x03 };
enum { SPIF = 0x80, WCOL = 0x40, SPI2X = 0x01 };
enum { SS = PIN_BIT(10), MOSI = PIN_BIT(11), MISO = PIN_BIT(12), SCK = PIN_BIT(13) };

static bool is_master(const Spi *spi) {
    return (spi->control & (SPE | MSTR)) == (SPE | MSTR);
}

static ShiftMode mode_of(const Spi *spi) {
    return (ShiftMode){(spi->control & CPOL) != 0, (spi->control & CPHA) != 0,
                       (spi->control & DORD) != 0};
}

static void show_pins(Spi *spi) {
    PinOverride override = {0};
    if (is_master(spi)) {
        override.inputs = MISO;
        override.high = (spi->shifter.sends_high ? MOSI : 0U) |
                        (shifter_clock_is_high(&spi->shifter, mode_of(spi)) ? SCK : 0U);
        override.low = (MOSI | SCK) & ~override.high;
    } else if ((spi->control & SPE) != 0) {
        override.inputs = SS | MOSI | SCK;
    }
    pins_override(spi->pins, OWNER_SPI, override);
}

static void await_edge(Spi *spi) {
    static const uint8_t half_periods[] = {2, 8, 32, 64};
    alarm_set(&spi->chip->clocks, &spi->edge,
              (uint64_t)half_periods[spi->control & SPR] >> (spi->status & SPI2X));
}

static void configure(Spi *spi, uint8_t control) {
    spi->control = control;
    interrupt_enable(&spi->chip->interrupts, VECTOR_SPI, (control & SPIE) != 0);
    spi->watcher.mask = is_master(spi) ? SS : 0;
    if (!is_master(spi)) {
        spi->shifter.edges_left = 0;
        alarm_set(&spi->chip->clocks, &spi->edge, NEVER);
    }
    show_pins(spi);
}

// A pin that floats may be either on a board. Here it counts as high, and a byte gives a notice.
static void check_select(Spi *spi) {
    const Pins *pins = spi->pins;
    if (is_master(spi) && ((pins->outputs | pins->levels | pins->floating) & SS) == 0) {
        configure(spi, spi->control & (uint8_t)~MSTR);
        interrupt_set_flag(&spi->chip->interrupts, VECTOR_SPI, true);
        chip_notice(spi->chip,
                    "pin 10 is a low input, which makes the SPI a slave, and that is not modelled");
    }
}

static void see_select(void *context, uint32_t levels, uint32_t changed) {
    (void)levels;
    (void)changed;
    check_select(context);
}

static void pass_edge(void *context) {
    Spi *spi = context;
    shifter_pass_edge(&spi->shifter, mode_of(spi), (spi->pins->levels & MISO) != 0);
    if (shifter_busy(&spi->shifter)) {
        await_edge(spi);
    } else {
        spi->received = spi->shifter.byte;
        interrupt_set_flag(&spi->chip->interrupts, VECTOR_SPI, true);
    }
    show_pins(spi);
}

static void clear_seen_flags(Spi *spi) {
    if ((spi->seen & (SPIF | WCOL)) != 0) {
        interrupt_set_flag(&spi->chip->interrupts, VECTOR_SPI, false);
    }
    spi->status &= (uint8_t) ~(spi->seen & WCOL);
    spi->seen = 0;
}

static void write_data(Spi *spi, uint8_t byte) {
    clear_seen_flags(spi);
    check_select(spi);
    if (shifter_busy(&spi->shifter)) {
        spi->status |= WCOL;
    } else if (is_master(spi)) {
        if ((spi->pins->floating & SS) != 0) {
            chip_notice(spi->chip,
                        "pin 10 floats, which on a board can make the SPI a slave at any time");
        }
        shifter_load(&spi->shifter, mode_of(spi), byte);
        await_edge(spi);
        show_pins(spi);
    }
}

static uint8_t read_register(void *context, uint16_t address) {
    Spi *spi = context;
    if (address == REG_SPSR) {
        spi->seen = spi->status | (interrupt_flag(&spi->chip->interrupts, VECTOR_SPI) ? SPIF : 0);
        return spi->seen;
    }
    if (address == REG_SPDR) {
        clear_seen_flags(spi);
        return spi->received;
    }
    return spi->control;
}

static void write_register(void *context, uint16_t address, uint8_t value) {
    Spi *spi = context;
    if (address == REG_SPDR) {
        write_data(spi, value);
    } else if (address == REG_SPSR) {
        spi->status = (spi->status & WCOL) | (value & SPI2X);
    } else {
        if ((value & (SPE | MSTR)) == SPE) {
            chip_notice(spi->chip, "SPI as a slave is not modelled: no byte comes or goes");
        }
        configure(spi, value);
        check_select(spi);
    }
}

void spi_attach(Spi *spi, Chip *chip, Pins *pins) {
    spi->chip = chip;
    spi->pins = pins;
    spi->watcher = (PinWatcher){0, see_select, spi};
    pins_watch(pins, &spi->watcher);
    alarm_attach(&chip->clocks, &spi->edge, CLOCK_SPI, pass_edge, spi);
    for (uint16_t address = REG_SPCR; address <= REG_SPDR; address++) {
        registers_take(chip, CLOCK_SPI, address, read_register, write_register, spi);
    }
}

void spi_reset(Spi *spi) {
    spi->shifter = (Shifter){0};
    spi->status = spi->seen = spi->received = 0;
    configure(spi, 0);
}
