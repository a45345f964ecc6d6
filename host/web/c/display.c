#include "display.h"

#include "../../../sim/parts/oled.h"

static Oled oled;

void display_power_on(void) {
    oled_power_on(&oled, OLED_SSD1306, 0);
}

void display_begin(void) {
    oled_begin(&oled);
}

void display_write(uint8_t byte) {
    (void)oled_write(&oled, byte);
}

const Picture *display_show(void) {
    static Picture picture;
    oled_show(&oled, &picture);
    return &picture;
}
