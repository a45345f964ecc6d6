#include "../core/base/platform.h"
#include "../core/console/console.h"
#include "clock.h"
#include "memory.h"
#include "power.h"
#include "uart.h"

// Not cleared at start-up, so that the game outlives the reset that opening the port causes.
static Console console __attribute__((section(".noinit")));

// At every reset, ATmegaBOOT clears RAM up to 0x20C. Optiboot's buffer lies below that too. The
// console cannot start below RAMSTART, so this holds however it is linked.
enum { BOOTLOADER_DATA_END = 0x20D };
_Static_assert(RAMSTART + offsetof(Console, app.session.progress) >= BOOTLOADER_DATA_END,
               "what outlives a reset must lie above the RAM that bootloaders use");

int main(void) {
    uart_start();
    clock_start();
    power_start();
    memory_paint();
    sei();
    console_start(&console);
    for (;;) {
        platform_keep_alive();
        console_poll(&console);
        POWER_SLEEP_IF(platform_waiting() == 0);
    }
}
