// The few instructions that we look at. simavr runs them all.
#ifndef CRAZY_OPCODES_H
#define CRAZY_OPCODES_H

#include <simavr/sim_avr.h>

enum {
    REGISTER_MASK = 0xFE0F, // for these five
    OUT_SPL = 0xBE0D,
    OUT_SPH = 0xBE0E,
    STS = 0x9200,
    LPM_Z = 0x9004,
    LPM_Z_PLUS = 0x9005,

    BIT_MASK = 0xFF00, // for these three
    CBI = 0x9800,
    SBI = 0x9A00,
    SBIS = 0x9B00,

    LPM = 0x95C8,
    RETI = 0x9518,
    JUMP_BACK_ONE = 0xCFFE,

    FIRST_IO_ADDRESS = 0x20,
};

static inline unsigned opcode_at(const avr_t *avr, avr_flashaddr_t address) {
    const uint8_t *bytes = avr->flash + address;
    return (unsigned)(bytes[1] << 8 | bytes[0]);
}

#endif
