// The Uno's clock, memories and pins.
#ifndef CRAZY_SPECS_H
#define CRAZY_SPECS_H

enum {
    UNO_HZ = 16000000,
    UNO_MS = UNO_HZ / 1000,
    UNO_BYTE_CYCLES = 1360, // one byte on the wire at 115200 baud
    UNO_FLASH_WORDS = 0x4000,
    UNO_RAM_START = 0x100,
    UNO_RAM_END = 0x900,
    UNO_EEPROM_SIZE = 1024,
};

// Pins have Arduino's numbers: 0 to 13, and then A0 to A5.
enum { UNO_RX = 0, UNO_TX = 1, UNO_LED = 13, UNO_A0 = 14, UNO_PINS = 20 };
typedef enum { UNO_DRIVE_NONE, UNO_DRIVE_LOW, UNO_DRIVE_HIGH } UnoDrive;

// The supply, and the pin of the ADC's outside reference, which has no port.
enum { UNO_MILLIVOLTS = 5000, UNO_AREF = UNO_PINS };

#endif
