#include "watchdog.h"

#include "../chip/registers.h"

enum { REG_WDTCSR = 0x60 };
enum { WDIF = 0x80, WDIE = 0x40, WDP3 = 0x20, WDCE = 0x10, WDE = 0x08, WDP_LOW = 0x07 };
enum { OPEN_CYCLES = 4, SHORTEST_CYCLES = 16 * UNO_MS, MOST_DOUBLINGS = 9 };

static unsigned doublings(uint8_t control) {
    return (control & WDP_LOW) | ((control & WDP3) != 0 ? 8U : 0U);
}

static uint64_t due_at(const Watchdog *watchdog) {
    return watchdog->fed_at + ((uint64_t)SHORTEST_CYCLES << doublings(watchdog->control));
}

static void set_alarm(Watchdog *watchdog) {
    const uint64_t now = chip_now(watchdog->chip);
    const uint64_t left = due_at(watchdog) > now ? due_at(watchdog) - now : 1;
    alarm_set(&watchdog->chip->clocks, &watchdog->alarm,
              (watchdog->control & (WDE | WDIE)) != 0 ? left : NEVER);
}

// With WDE, an interrupt that has not been taken by the next time-out no longer holds the reset
// off.
static void time_out(void *context) {
    Watchdog *watchdog = context;
    Chip *chip = watchdog->chip;
    if (chip_now(chip) >= due_at(watchdog)) { // else it has been fed since
        watchdog->fed_at = chip_now(chip);
        if ((watchdog->control & WDE) != 0 &&
            ((watchdog->control & WDIE) == 0 ||
             interrupt_flag(&chip->interrupts, VECTOR_WATCHDOG))) {
            chip->reset_due = RESET_WATCHDOG;
        } else {
            chip->stats.watchdog_interrupts++;
            interrupt_set_flag(&chip->interrupts, VECTOR_WATCHDOG, true);
        }
    }
    set_alarm(watchdog);
}

static void configure(Watchdog *watchdog, uint8_t control) {
    Chip *chip = watchdog->chip;
    if ((watchdog->control & (WDE | WDIE)) == 0) {
        watchdog->fed_at = chip_now(chip);
    }
    if (doublings(control) > MOST_DOUBLINGS) {
        chip_notice(
            chip,
            "a reserved time-out of the watchdog is not modelled, and is taken as longer than 8 s");
    }
    watchdog->control =
        (chip_data(chip)[REG_MCUSR] & RESET_WATCHDOG) != 0 ? control | WDE : control;
    interrupt_enable(&chip->interrupts, VECTOR_WATCHDOG, (control & WDIE) != 0);
    set_alarm(watchdog);
}

static bool is_open(const Watchdog *watchdog) {
    return clocks_ticks(&watchdog->chip->clocks, CLOCK_IO) <= watchdog->open_until;
}

static uint8_t read_control(void *context, uint16_t address) {
    (void)address;
    const Watchdog *watchdog = context;
    return (uint8_t)(watchdog->control | (is_open(watchdog) ? WDCE : 0) |
                     (interrupt_flag(&watchdog->chip->interrupts, VECTOR_WATCHDOG) ? WDIF : 0));
}

// Stopping it or changing its time-out takes two writes within four cycles.
static void write_control(void *context, uint16_t address, uint8_t value) {
    (void)address;
    Watchdog *watchdog = context;
    if ((value & WDIF) != 0) {
        interrupt_set_flag(&watchdog->chip->interrupts, VECTOR_WATCHDOG, false);
    }
    if (is_open(watchdog) && (value & WDCE) == 0) {
        watchdog->open_until = 0;
        configure(watchdog, value & (WDIE | WDP3 | WDE | WDP_LOW));
        return;
    }
    if ((value & (WDCE | WDE)) == (WDCE | WDE)) {
        watchdog->open_until = clocks_ticks(&watchdog->chip->clocks, CLOCK_IO) + OPEN_CYCLES;
    }
    configure(watchdog,
              (uint8_t)((watchdog->control & (WDP3 | WDE | WDP_LOW)) | (value & (WDIE | WDE))));
}

static void feed(void *context) {
    Watchdog *watchdog = context;
    watchdog->fed_at = chip_now(watchdog->chip);
}

static void enter_handler(void *context, Vector vector) {
    (void)vector;
    Watchdog *watchdog = context;
    if ((watchdog->control & WDE) != 0) {
        configure(watchdog, watchdog->control & (uint8_t)~WDIE);
    }
}

void watchdog_attach(Watchdog *watchdog, Chip *chip) {
    watchdog->chip = chip;
    chip->on_wdr = (ChipHook){feed, watchdog};
    chip->interrupts.on_entry[VECTOR_WATCHDOG] = (VectorHook){enter_handler, watchdog};
    alarm_attach(&chip->clocks, &watchdog->alarm, CLOCK_REAL, time_out, watchdog);
    registers_take(chip, CLOCK_IO, REG_WDTCSR, read_control, write_control, watchdog);
}

void watchdog_reset(Watchdog *watchdog) {
    watchdog->control = 0;
    configure(watchdog, 0);
}
