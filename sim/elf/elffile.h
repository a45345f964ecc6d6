// Reads the ELF file of an ATmega328P's program, and refuses a broken or foreign one. simavr's
// loader trusts its input.
#ifndef CRAZY_ELFFILE_H
#define CRAZY_ELFFILE_H

#include "hexfile.h"
#include "symbols.h"

enum { ELF_FIRST_BYTE = 0x7F };

// NULL, or what is wrong. Like an upload, it takes the flash and leaves out EEPROM and fuses.
// `symbols` must be empty, and stays so after a failure.
const char *elffile_read(FILE *file, HexImage *image, Symbols *symbols);

#endif
