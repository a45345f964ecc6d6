#include "shifter.h"

enum { EDGES = 16 };

static void put_out(Shifter *shifter, ShiftMode mode) {
    shifter->sends_high = (shifter->byte & (mode.lowest_first ? 0x01 : 0x80)) != 0;
}

void shifter_load(Shifter *shifter, ShiftMode mode, uint8_t byte) {
    shifter->byte = byte;
    shifter->edges_left = EDGES;
    if (!mode.samples_late) {
        put_out(shifter, mode);
    }
}

void shifter_pass_edge(Shifter *shifter, ShiftMode mode, bool input_high) {
    const bool trailing = --shifter->edges_left % 2 == 0;
    if (trailing == mode.samples_late) {
        const unsigned bit = input_high ? 1 : 0;
        const unsigned byte = shifter->byte;
        shifter->byte = (uint8_t)(mode.lowest_first ? byte >> 1 | bit << 7 : byte << 1 | bit);
    } else if (shifter_busy(shifter)) {
        put_out(shifter, mode);
    }
}
