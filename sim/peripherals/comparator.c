#include "comparator.h"

#include "../chip/registers.h"

enum { REG_ACSR = 0x50 };
enum { ACD = 0x80, ACBG = 0x40, ACO = 0x20, ACI = 0x10, ACIE = 0x08, ACIC = 0x04, ACIS = 0x03 };
enum { ON_CHANGE, ON_RESERVED, ON_FALL, ON_RISE };

static uint16_t negative_millivolts(const Comparator *comparator) {
    uint8_t channel = 0;
    if (!adc_lends_channel(comparator->adc, &channel)) {
        return pins_millivolts(comparator->pins, AIN1_PIN);
    }
    if ((comparator->chip->powered_down & 1 << CLOCK_ADC) != 0) {
        chip_notice(comparator->chip, "the comparator uses the ADC's multiplexer, which works here "
                                      "but not on a chip while PRR has the ADC off");
    }
    return adc_channel_millivolts(comparator->pins, channel);
}

static bool compare(const Comparator *comparator) {
    if ((comparator->control & ACD) != 0) {
        return false;
    }
    const uint16_t positive = (comparator->control & ACBG) != 0
                                  ? BANDGAP_MILLIVOLTS
                                  : pins_millivolts(comparator->pins, AIN0_PIN);
    return positive > negative_millivolts(comparator);
}

static void tell_timer(const Comparator *comparator) {
    timer_take_comparator(comparator->timer, (comparator->control & ACIC) != 0, comparator->output);
}

static void synchronize(void *context) {
    Comparator *comparator = context;
    if (compare(comparator) == comparator->output) {
        return;
    }
    comparator->output = !comparator->output;
    const int sense = comparator->control & ACIS;
    if (sense != (comparator->output ? ON_FALL : ON_RISE)) {
        interrupt_set_flag(&comparator->chip->interrupts, VECTOR_COMPARATOR, true);
    }
    tell_timer(comparator);
}

static void take_change(void *context) {
    Comparator *comparator = context;
    if (compare(comparator) != comparator->output && !alarm_is_set(&comparator->synchronizer)) {
        alarm_set(&comparator->chip->clocks, &comparator->synchronizer, 1);
    }
}

static uint8_t read_control(void *context, uint16_t address) {
    (void)address;
    const Comparator *comparator = context;
    return (uint8_t)(comparator->control | (comparator->output ? ACO : 0) |
                     (interrupt_flag(&comparator->chip->interrupts, VECTOR_COMPARATOR) ? ACI : 0));
}

static void write_control(void *context, uint16_t address, uint8_t value) {
    (void)address;
    Comparator *comparator = context;
    Chip *chip = comparator->chip;
    comparator->control = value & (uint8_t) ~(ACO | ACI);
    if ((value & (ACIE | ACIS)) == (ACIE | ON_RESERVED)) {
        chip_notice(chip, "the comparator's reserved interrupt mode is not modelled, and is taken "
                          "as any change");
    }
    if ((value & ACI) != 0) {
        interrupt_set_flag(&chip->interrupts, VECTOR_COMPARATOR, false);
    }
    interrupt_enable(&chip->interrupts, VECTOR_COMPARATOR, (value & ACIE) != 0);
    tell_timer(comparator);
    take_change(comparator);
}

void comparator_attach(Comparator *comparator, Pins *pins, Adc *adc, Timer *timer) {
    Chip *chip = pins->chip;
    *comparator = (Comparator){.chip = chip, .pins = pins, .adc = adc, .timer = timer};
    pins->on_update = adc->on_write = (ChipHook){take_change, comparator};
    alarm_attach(&chip->clocks, &comparator->synchronizer, CLOCK_IO, synchronize, comparator);
    registers_take(chip, CLOCK_IO, REG_ACSR, read_control, write_control, comparator);
}

void comparator_reset(Comparator *comparator) {
    comparator->control = 0;
    comparator->output = compare(comparator);
    tell_timer(comparator);
}
