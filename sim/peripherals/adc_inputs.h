// The voltages that ADMUX chooses for the ADC, and the number that they give.
#ifndef CRAZY_ADC_INPUTS_H
#define CRAZY_ADC_INPUTS_H

#include "pins.h"

enum { BANDGAP_MILLIVOLTS = 1100 };

typedef struct {
    uint16_t value;
    const char *doubt; // a notice for a program that reads it, or NULL
} AdcResult;

uint16_t adc_channel_millivolts(const Pins *pins, uint8_t channel);
// `choice` is ADMUX.
AdcResult adc_measure(const Pins *pins, uint8_t choice);

#endif
