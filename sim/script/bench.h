// Runs a script against a board, which may be the virtual Uno or a stand-in for it.
#ifndef CRAZY_BENCH_H
#define CRAZY_BENCH_H

#include "../chip/measures.h"
#include "../parts/picture.h"
#include "script.h"

// Each function is given `board`.
typedef struct {
    void *board;
    void (*run)(void *board, uint32_t cycles);
    // Runs until the program has dealt with what it was sent, and can take a line.
    void (*await_turn)(void *board);
    // Runs until the bytes have left.
    void (*send)(void *board, const uint8_t *bytes, size_t size);
    size_t (*receive)(void *board, uint8_t *buffer, size_t size);
    bool (*is_high)(void *board, uint8_t pin);
    void (*drive)(void *board, uint8_t pin, UnoDrive level);
    void (*set_volts)(void *board, uint8_t pin, uint16_t millivolts);
    // As uno_listen.
    void (*listen)(void *board, UnoListener *listener, void *context);
    uint64_t (*now)(void *board); // in cycles
    void (*reset)(void *board);
    void (*cut_power)(void *board);
    // Why the script cannot go on, or NULL.
    const char *(*trouble)(void *board);
    // True if the board's own time limit has passed. That is a trouble too.
    bool (*is_out_of_time)(void *board);
    // As uno_picture and uno_plug_part. NULL if the board can have no part.
    bool (*show)(void *board, Picture *picture);
    bool (*plug)(void *board, bool plugged);
} Bench;

// False, after saying where and why, if the script fails.
bool bench_run(const Bench *bench, const Script *script);

#endif
