#include "hands.h"

#include "talk.h"

enum { MIDDLE = UNO_MILLIVOLTS / 2, TOUCH_MS = 60, DRAWN_MS = 150 };

void hands_hold(uint16_t across, uint16_t down, uint32_t milliseconds) {
    uno_set_volts(target_uno(), PIN_ACROSS, across);
    uno_set_volts(target_uno(), PIN_DOWN, down);
    target_run(milliseconds);
}

void hands_aim(uint8_t key) {
    hands_hold(MIDDLE, MIDDLE, TOUCH_MS);
    hands_hold((uint16_t)((key - 1) % 3 * MIDDLE), (uint16_t)((9 - key) / 3 * MIDDLE), TOUCH_MS);
    hands_hold(MIDDLE, MIDDLE, TOUCH_MS);
}

void hands_press(uint8_t pin) {
    uno_drive_pin(target_uno(), pin, UNO_DRIVE_LOW);
    target_run(TOUCH_MS);
    uno_drive_pin(target_uno(), pin, UNO_DRIVE_NONE);
}

void hands_play(uint8_t key) {
    hands_aim(key);
    hands_press(PIN_SWITCH);
    target_run(DRAWN_MS);
}

char *hands_say(const char *text) {
    target_send(text, strlen(text));
    target_run(300);
    return heard();
}
