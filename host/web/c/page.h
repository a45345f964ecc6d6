// Between our C and the page. src/worker/program.ts is the other side.
//
// The page calls a function that is marked EXPORTED, with whole numbers and one block of input. The
// function writes its result with json.h.
#ifndef CRAZY_PAGE_H
#define CRAZY_PAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __wasm__
#define EXPORTED __attribute__((visibility("default")))
#define IMPORTED(name) __attribute__((import_module("page"), import_name(#name)))
#else // for the checks that read it on this computer
#define EXPORTED
#define IMPORTED(name)
#endif

// The input of this call, with a zero after it.
const char *page_input(size_t *size);
// Sends the JSON that has been written as an event, and starts anew.
void page_emit(const char *name);

// The player's local date and the time, both counted from 1970, as this call began.
IMPORTED(today) int32_t page_today(void);
IMPORTED(seconds) double page_seconds(void);
// Whether the player has asked to stop. It takes about as long as a thousand plain calls.
IMPORTED(is_cancelled) bool page_is_cancelled(void);
// Has the page do something, and waits for its answer.
IMPORTED(ask) int32_t page_ask(const char *name, int32_t value);

// Makes room for the input of a call.
EXPORTED char *page_begin_call(size_t size);
// Where Asyncify keeps the stack while the page waits.
EXPORTED void *page_stack_store(void);

#endif
