// Each tests/fuzz/fuzz_NAME.c is a libFuzzer target, which starts from seeds/NAME and words.dict.
#ifndef CRAZY_FUZZ_H
#define CRAZY_FUZZ_H

#include "check.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// The next line of the input, from format(); or NULL at its end.
static inline char *fuzz_line(const uint8_t **data, size_t *size) {
    if (*size == 0) {
        return NULL;
    }
    const uint8_t *end = memchr(*data, '\n', *size);
    const size_t length = end != NULL ? (size_t)(end - *data) : *size;
    char *line = format("%.*s", (int)length, (const char *)*data);
    *data += length + (end != NULL);
    *size -= length + (end != NULL);
    return line;
}

#endif
