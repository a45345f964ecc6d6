// The analog comparator, with its interrupt and its line to Timer 1's capture.
#ifndef CRAZY_COMPARATOR_H
#define CRAZY_COMPARATOR_H

#include "adc.h"
#include "timer.h"

typedef struct {
    Chip *chip;
    const Pins *pins;
    const Adc *adc;
    Timer *timer;
    Alarm synchronizer;
    uint8_t control; // ACSR, without its output and its flag
    bool output;     // after the synchronizer
} Comparator;

void comparator_attach(Comparator *comparator, Pins *pins, Adc *adc, Timer *timer);
void comparator_reset(Comparator *comparator);

#endif
