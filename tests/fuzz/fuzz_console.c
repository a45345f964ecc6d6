// Any bytes, with silences and resets between them. The console must answer afterwards.
#include "fuzz.h"
#include "talk.h"

enum { PAUSE = 0x10, REST, RESET, POWER_CUT, GARBLED };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    target_new();
    for (const uint8_t *byte = data; byte < data + size; byte++) {
        if (*byte == GARBLED) {
            target_send_garbled();
            continue;
        }
        if (*byte < PAUSE || *byte > POWER_CUT) {
            target_send(byte, 1);
            continue;
        }
        target_settle(*byte == REST ? 410 : 35);
        if (*byte == RESET) {
            target_reset();
        }
        if (*byte == POWER_CUT) {
            target_cut_power();
        }
    }
    talk_assert_alive();
    return 0;
}
