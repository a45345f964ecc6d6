// The EEPROM: a write takes time, and a power cut tears it.
#ifndef CRAZY_EEPROM_H
#define CRAZY_EEPROM_H

#include "../chip/chip.h"

typedef struct {
    Chip *chip;
    uint8_t bytes[UNO_EEPROM_SIZE];
    uint64_t armed_until; // the last tick in which a write may start
    bool busy;
    Alarm done;
    uint16_t address;
    uint8_t value;
} Eeprom;

void eeprom_attach(Eeprom *eeprom, Chip *chip);
void eeprom_reset(Eeprom *eeprom, bool power_cut);

#endif
