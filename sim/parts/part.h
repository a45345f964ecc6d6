// A kind of I2C device that can be wired to the Uno. A new one is a file that defines a PartKind,
// and its row in catalog.c.
#ifndef CRAZY_PART_H
#define CRAZY_PART_H

#include "picture.h"

#include <stddef.h>

// Each function is given `state_size` bytes of its own.
typedef struct {
    const char *name;
    uint8_t first_address; // the usual one
    uint8_t last_address;
    uint32_t deaf_ms; // after power-on
    size_t state_size;
    void (*power_on)(void *state, uint32_t seed);
    // It has been addressed for writing.
    void (*begin)(void *state);
    // Returns a literal for chip_notice, or NULL.
    const char *(*write)(void *state, uint8_t byte);
    void (*show)(const void *state, Picture *picture);
} PartKind;

typedef struct {
    const PartKind *kind;
    uint8_t address;
} PartChoice;

#endif
