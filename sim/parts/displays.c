// The two kinds of 128x64 OLED module.
#include "oled.h"
#include "part.h"

static void power_on_ssd1306(void *oled, uint32_t seed) {
    oled_power_on(oled, OLED_SSD1306, seed);
}

static void power_on_sh1106(void *oled, uint32_t seed) {
    oled_power_on(oled, OLED_SH1106, seed);
}

static void begin(void *oled) {
    oled_begin(oled);
}

static const char *take(void *oled, uint8_t byte) {
    return oled_write(oled, byte);
}

static void show(const void *oled, Picture *picture) {
    oled_show(oled, picture);
}

#define OLED_MODULE                                                                          \
    .first_address = 0x3C, .last_address = 0x3D, .deaf_ms = 100, .state_size = sizeof(Oled), \
    .begin = begin, .write = take, .show = show

const PartKind PART_SSD1306 = {.name = "ssd1306", .power_on = power_on_ssd1306, OLED_MODULE};
const PartKind PART_SH1106 = {.name = "sh1106", .power_on = power_on_sh1106, OLED_MODULE};
