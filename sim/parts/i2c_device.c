#include "i2c_device.h"

#include <stdlib.h>

#define SDA PIN_BIT(UNO_A0 + 4)
#define SCL PIN_BIT(UNO_A0 + 5)

enum { BYTE_PULSES = 8, READ_BIT = 1 };

static void drive(const I2cDevice *device, bool acknowledges) {
    pins_drive(
        device->pins, WIRED_PART,
        (PinDrive){.low = acknowledges ? SDA : 0, .pulled_up = device->is_plugged ? SDA | SCL : 0});
}

// True if it acknowledges.
static bool take_address(I2cDevice *device) {
    Chip *chip = device->pins->chip;
    device->phase = I2C_DEVICE_IDLE;
    if (device->byte >> 1 != device->part.address) {
        return false;
    }
    if (chip_now(chip) < device->hears_from) {
        if (device->came_on_with_uno) { // a program cannot know when a part is plugged in
            chip_notice(chip, "the part was addressed too soon after power-on, and did not answer");
        }
        return false;
    }
    if ((device->byte & READ_BIT) != 0) {
        chip_notice(chip, "reading from the part is not modelled, and gives 0xFF");
    } else {
        device->phase = I2C_DEVICE_DATA;
        device->part.kind->begin(device->state);
    }
    return true;
}

static bool take_byte(I2cDevice *device) {
    if (device->phase == I2C_DEVICE_ADDRESS) {
        return take_address(device);
    }
    const char *notice = device->part.kind->write(device->state, device->byte);
    if (notice != NULL) {
        chip_notice(device->pins->chip, notice);
    }
    return true;
}

static void end_pulse(I2cDevice *device) {
    if (device->pulses > BYTE_PULSES) {
        device->pulses = 0;
        drive(device, false);
    } else if (device->pulses == BYTE_PULSES && device->phase != I2C_DEVICE_IDLE) {
        drive(device, take_byte(device));
    }
}

static void follow(void *context, uint32_t levels, uint32_t changed) {
    I2cDevice *device = context;
    const bool data = (levels & SDA) != 0;
    const bool clock = (levels & SCL) != 0;
    if ((changed & SCL) == 0) {
        if (clock) { // a stop or a start
            device->phase = data ? I2C_DEVICE_IDLE : I2C_DEVICE_ADDRESS;
            device->pulses = 0;
            drive(device, false);
        }
    } else if (clock) {
        device->byte = (uint8_t)(device->byte << 1 | data);
        device->pulses++;
    } else {
        end_pulse(device);
    }
}

static void start_afresh(I2cDevice *device, bool with_uno) {
    Chip *chip = device->pins->chip;
    const PartKind *kind = device->part.kind;
    kind->power_on(device->state, chip_garbage(chip));
    device->came_on_with_uno = with_uno;
    device->hears_from = chip_now(chip) + (uint64_t)kind->deaf_ms * UNO_MS;
    device->phase = I2C_DEVICE_IDLE;
    device->pulses = 0;
    device->watcher.mask = device->is_plugged ? SDA | SCL : 0;
    drive(device, false);
}

void i2c_device_attach(I2cDevice *device, Pins *pins, PartChoice part) {
    *device = (I2cDevice){.part = part,
                          .state = calloc(1, part.kind->state_size),
                          .pins = pins,
                          .watcher = {.call = follow, .context = device},
                          .is_plugged = true};
    if (device->state == NULL) {
        abort();
    }
    pins_watch(pins, &device->watcher);
    start_afresh(device, true);
}

void i2c_device_free(I2cDevice *device) {
    free(device->state);
}

void i2c_device_cut_power(I2cDevice *device) {
    if (device->is_plugged) {
        start_afresh(device, true);
    }
}

bool i2c_device_plug(I2cDevice *device, bool plugged) {
    if (device->part.kind == NULL) {
        return false;
    }
    if (plugged != device->is_plugged) {
        device->is_plugged = plugged;
        start_afresh(device, false);
    }
    return true;
}

bool i2c_device_show(const I2cDevice *device, Picture *picture) {
    if (device->part.kind == NULL || device->part.kind->show == NULL) {
        return false;
    }
    device->part.kind->show(device->state, picture);
    return true;
}
