#include "page.h"

#include "json.h"

#include <stdlib.h>

IMPORTED(emit) void page_send_event(const char *name, const char *json);

static char *input;
static size_t input_size;

static struct {
    uint8_t *next;
    uint8_t *end;
    uint8_t bytes[1 << 18];
} stack_store;

char *page_begin_call(size_t size) {
    free(input);
    input = calloc(size + 1, 1);
    if (input == NULL) {
        abort();
    }
    input_size = size;
    stack_store.next = stack_store.bytes;
    stack_store.end = stack_store.bytes + sizeof stack_store.bytes;
    return input;
}

void *page_stack_store(void) {
    return &stack_store;
}

const char *page_input(size_t *size) {
    *size = input_size;
    return input;
}

void page_emit(const char *name) {
    page_send_event(name, json_take());
}
