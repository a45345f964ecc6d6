// The SPI as a master, on pins 10 to 13.
#ifndef CRAZY_SPI_H
#define CRAZY_SPI_H

#include "pins.h"
#include "shifter.h"

typedef struct {
    Chip *chip;
    Pins *pins;
    Alarm edge;
    PinWatcher watcher;
    Shifter shifter;
    uint8_t control; // SPCR
    uint8_t status;  // SPSR, without SPIF
    uint8_t seen;    // the flags that the program has read, which its next use of SPDR clears
    uint8_t received;
} Spi;

void spi_attach(Spi *spi, Chip *chip, Pins *pins);
void spi_reset(Spi *spi);

#endif
