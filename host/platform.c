// As much of platform.h as the host's share of the core needs.
#include "platform.h"

#include "print.h"

void platform_put(uint8_t byte) {
    print_byte(byte);
}
