#include "saves.h"

#include "json.h"
#include "state/store.h"

#include <string.h>

enum { RAM_BYTES = 2048 };

static uint8_t eeprom[PLATFORM_EEPROM_SIZE];

bool platform_eeprom_ready(void) {
    return true;
}

uint8_t platform_eeprom_read(uint16_t address) {
    return eeprom[address];
}

void platform_eeprom_write(uint16_t address, uint8_t byte) {
    eeprom[address] = byte;
}

// False if the image has no record, and `progress` is a new player's.
static bool open_image(const char *image, Store *store, Progress *progress) {
    memcpy(eeprom, image, sizeof eeprom);
    *progress = (Progress){0};
    store_open(store, progress, &(Progress){0});
    store_poll(store, progress);
    return memcmp(&eeprom[store->slot * sizeof *progress], progress, sizeof *progress) == 0;
}

void saves_count_stars(void) {
    size_t size = 0;
    const char *image = page_input(&size);
    Progress progress;
    if (size == sizeof eeprom && open_image(image, &(Store){0}, &progress)) {
        json_number(NULL, progress_all_stars(&progress));
    }
}

static uint16_t greater(uint16_t a, uint16_t b) {
    return a > b ? a : b;
}

static void raise_to(Progress *progress, const Progress *other) {
    for (uint8_t level = 1; level <= LEVEL_COUNT; level++) {
        progress_raise_stars(progress, level, progress_stars(other, level));
    }
    for (size_t place = 0; place < PROGRESS_SCORES; place++) {
        progress_raise_score(progress, other->scores[place]);
    }
    for (size_t grade = 0; grade < GRADE_HARD; grade++) {
        progress->puzzles_won[grade] =
            greater(progress->puzzles_won[grade], other->puzzles_won[grade]);
    }
    progress->best_streak = greater(progress->best_streak, other->best_streak);
}

// The chip trusts the record's copy in RAM over EEPROM, so RAM is only kept with that changed too.
static void replace_in_ram(uint8_t *ram, const Progress *old, const Progress *merged) {
    bool found = false;
    for (size_t at = 0; at + sizeof *old <= RAM_BYTES; at++) {
        if (memcmp(&ram[at], old, sizeof *old) == 0) {
            memcpy(&ram[at], merged, sizeof *merged);
            found = true;
        }
    }
    if (!found) {
        memset(ram, 0, RAM_BYTES);
    }
}

static void write_bytes(const uint8_t *bytes, size_t count) {
    for (size_t at = 0; at < count; at++) {
        json_number(NULL, bytes[at]);
    }
}

void saves_merge(void) {
    size_t size = 0;
    const char *input = page_input(&size);
    uint8_t ram[RAM_BYTES];
    memcpy(ram, input, sizeof ram);

    Store store;
    Progress old;
    open_image(&input[RAM_BYTES], &store, &old);
    Progress merged = old;
    for (size_t at = RAM_BYTES + sizeof eeprom; at < size; at += sizeof eeprom) {
        Progress other;
        open_image(&input[at], &(Store){0}, &other);
        raise_to(&merged, &other);
    }
    open_image(&input[RAM_BYTES], &store, &old);
    if (memcmp(&merged, &old, sizeof old) != 0) {
        store_save(&store, &merged);
        store_poll(&store, &merged);
        replace_in_ram(ram, &old, &merged);
    }
    json_open(NULL, '[');
    write_bytes(ram, sizeof ram);
    write_bytes(eeprom, sizeof eeprom);
    json_close(']');
}
