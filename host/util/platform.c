// As much of platform.h as the host's share of the core needs.
#include "base/platform.h"

#include "clock_now.h"
#include "print.h"

void platform_put(uint8_t byte) {
    print_byte(byte);
}

// No input can cancel the host's work, and no watchdog guards it.
uint8_t platform_waiting(void) {
    return 0;
}

uint8_t platform_peek(uint8_t index) {
    (void)index;
    return 0;
}

void platform_keep_alive(void) {}

uint16_t platform_millis(void) {
    return (uint16_t)clock_now();
}
