// Any EEPROM. Every other slot is given the version and a right CRC, so that its fields get read.
#include "fuzz.h"
#include "state/store.h"
#include "talk.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    target_new();
    memcpy(target_eeprom(), data, size < TARGET_EEPROM_SIZE ? size : TARGET_EEPROM_SIZE);
    for (size_t slot = 0; slot < STORE_SLOTS; slot += 2) {
        Progress record;
        memcpy(&record, target_eeprom() + slot * sizeof record, sizeof record);
        record.version = PROGRESS_VERSION;
        progress_seal(&record);
        memcpy(target_eeprom() + slot * sizeof record, &record, sizeof record);
    }
    target_cut_power();
    say("levels\nsolve\n5\nhint\nexport\nlevel 7\n");
    target_cut_power();
    assert_has(await_all(), "Level 7 |"); // whatever was there, a save must take
    return 0;
}
