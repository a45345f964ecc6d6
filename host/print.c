// The host's side of platform.h, as far as the parts of the core that it links need one.
#include "print.h"

#include "platform.h"

static FILE *target;

Out *print_to(FILE *file) {
    static Out out;
    target = file;
    return &out;
}

void platform_put(uint8_t byte) {
    if (byte != '\r') {
        fputc(byte, target);
    }
}
