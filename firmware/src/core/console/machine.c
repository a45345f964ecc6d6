#include "machine.h"

NO_INLINE uint8_t machine_next(const FLASH Transition *table, uint8_t rows, uint8_t state,
                               uint8_t on) {
    for (; rows > 0; rows--, table++) {
        if (table->on == on && (table->from == state || table->from == ANY_STATE)) {
            return table->to;
        }
    }
    return state;
}
