#include "../core/base/platform.h"
#include "../core/console/console.h"
#include "../core/devices/settings.h"
#include "../core/handheld/handheld.h"
#include "clock.h"
#include "memory.h"
#include "pins.h"
#include "power.h"
#include "uart.h"

// Not cleared at start-up, so that the game outlives the reset that opening the port causes.
static Console console __attribute__((section(".noinit")));

// At every reset, ATmegaBOOT clears RAM up to 0x20C. Optiboot's buffer lies below that too. The
// console cannot start below RAMSTART, so this holds however it is linked.
enum { BOOTLOADER_DATA_END = 0x20D };
_Static_assert(RAMSTART + offsetof(Console, app.session.progress) >= BOOTLOADER_DATA_END,
               "what outlives a reset must lie above the RAM that bootloaders use");

static Handheld handheld;

// The picture comes before the console's text, which is slower. True while there is more to draw.
static bool serve_handheld(void) {
    static bool console_is_behind;
    settings_poll();
    if (!console_is_quiet(&console)) {
        return false;
    }
    if (handheld_poll(&handheld)) {
        console_is_behind = true;
    }
    if (handheld_is_drawing(&handheld)) {
        return true;
    }
    if (console_is_behind) {
        console_is_behind = false;
        console_show_game(&console);
    }
    return false;
}

int main(void) {
    uart_start();
    clock_start();
    power_start();
    if (CRAZY_HANDHELD) {
        pins_start();
    }
    memory_paint();
    sei();
    console_start(&console);
    if (CRAZY_HANDHELD) {
        settings_start();
        handheld_start(&handheld, &console.app.session);
    }
    for (;;) {
        platform_keep_alive();
        console_poll(&console);
        if (!CRAZY_HANDHELD || !serve_handheld()) {
            POWER_SLEEP_IF(platform_waiting() == 0);
        }
    }
}
