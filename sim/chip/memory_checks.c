#include "memory_checks.h"

#include "opcodes.h"

// malloc and free move the end of the heap with two sts. Between them it means nothing, and before
// them it may be garbage.
static void follow_heap(Chip *chip, unsigned stored_at) {
    const uint16_t pointer = chip->symbols->heap_pointer;
    if (pointer != 0 && (stored_at == pointer || stored_at == pointer + 1U)) {
        chip->heap_half_set = !chip->heap_half_set;
        if (!chip->heap_half_set) {
            chip->safe_stack = UNO_RAM_END;
            chip->end_of_heap =
                (uint16_t)(chip->avr->data[pointer + 1] << 8 | chip->avr->data[pointer]);
        }
    }
}

void memory_follow(Chip *chip, avr_flashaddr_t address) {
    const unsigned opcode = opcode_at(chip->avr, address) & REGISTER_MASK;
    // A function sets SPH first. Until SPL follows, the stack pointer means nothing.
    if (opcode == OUT_SPH || opcode == OUT_SPL) {
        chip->stack_half_set = opcode == OUT_SPH;
    } else if (opcode == STS) {
        follow_heap(chip, opcode_at(chip->avr, address + 2));
    }
}

void memory_check_stack(Chip *chip) {
    const uint16_t used = (uint16_t)(stack_pointer(chip->avr) + 1);
    if (used >= chip->safe_stack || chip->stack_half_set) {
        return;
    }
    if (used < chip->stats.lowest_stack) {
        chip->stats.lowest_stack = used;
    }
    if (used < chip->end_of_data) {
        chip_crash(chip, "the stack ran into the data");
    } else if (used < chip->end_of_heap) {
        chip_crash(chip, "the stack ran into the heap");
    } else {
        chip->safe_stack = used;
    }
}
