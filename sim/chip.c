#include "chip.h"

void chip_take_register(Uno *uno, uint16_t address, avr_io_read_t read, avr_io_write_t write) {
    const int index = AVR_DATA_TO_IO(address);
    uno->avr->io[index].r.c = read;
    uno->avr->io[index].r.param = uno;
    uno->avr->io[index].w.c = write;
    uno->avr->io[index].w.param = uno;
}

void chip_set_level(Uno *uno, Vector vector, bool up) {
    if (up) {
        uno->levels |= UINT32_C(1) << vector;
    } else {
        uno->levels &= ~(UINT32_C(1) << vector);
        uno->vectors[vector]->pending = 0;
    }
}

void chip_crash(Uno *uno, const char *cause) {
    if (uno->crash[0] == '\0') {
        snprintf(uno->crash, sizeof uno->crash, "%s, at flash address 0x%04X", cause, uno->avr->pc);
    }
}

uint8_t chip_garbage(Uno *uno) {
    uno->random = uno->random * 1664525 + 1013904223;
    return (uint8_t)(uno->random >> 24);
}
