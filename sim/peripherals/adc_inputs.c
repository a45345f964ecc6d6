#include "adc_inputs.h"

enum { TEMPERATURE_CHANNEL = 8, BANDGAP_CHANNEL = 14, CHANNELS = 16 };
enum { MILLIVOLTS_AT_25_DEGREES = 314, STEPS = 1024, REFERENCE_SHIFT = 6 };
typedef enum { FROM_AREF, FROM_SUPPLY, FROM_RESERVED, FROM_BANDGAP } Reference;

// Channels 6 and 7 have no pins on an Uno, so they float.
uint16_t adc_channel_millivolts(const Pins *pins, uint8_t channel) {
    if (channel < UNO_PINS - UNO_A0) {
        return pins_millivolts(pins, UNO_A0 + channel);
    }
    if (channel == TEMPERATURE_CHANNEL) {
        return MILLIVOLTS_AT_25_DEGREES;
    }
    return channel == BANDGAP_CHANNEL ? BANDGAP_MILLIVOLTS : 0;
}

// The chip puts its own references on AREF, where a source outside overpowers them.
static AdcResult reference_millivolts(const Pins *pins, Reference reference) {
    const uint16_t outside = pins_millivolts(pins, UNO_AREF);
    const uint16_t inside = reference == FROM_BANDGAP ? BANDGAP_MILLIVOLTS : UNO_MILLIVOLTS;
    if (reference == FROM_RESERVED) {
        return (AdcResult){inside,
                           "the ADC's reserved reference is not modelled, and is taken as 5 V"};
    }
    if (reference == FROM_AREF) {
        return (AdcResult){outside, outside < 1000 ? "the ADC measured against AREF, which has "
                                                     "less than the 1 V that it needs"
                                                   : NULL};
    }
    if ((pins->held & PIN_BIT(UNO_AREF)) != 0 && outside != inside) {
        return (AdcResult){outside, "the ADC's own reference is shorted to the voltage at AREF, "
                                    "which can harm a chip"};
    }
    return (AdcResult){inside, NULL};
}

AdcResult adc_measure(const Pins *pins, uint8_t choice) {
    const uint8_t channel = choice % CHANNELS;
    const uint32_t input = adc_channel_millivolts(pins, channel);
    const AdcResult reference = reference_millivolts(pins, (Reference)(choice >> REFERENCE_SHIFT));
    const bool is_reserved = channel > TEMPERATURE_CHANNEL && channel < BANDGAP_CHANNEL;
    return (AdcResult){
        (uint16_t)(input < reference.value ? input * STEPS / reference.value : STEPS - 1),
        is_reserved ? "a reserved channel of the ADC is not modelled, and is taken as 0 V"
                    : reference.doubt};
}
