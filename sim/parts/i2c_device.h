// A part's module on A4 and A5, with its pull-ups. It goes by the levels alone, so any way of
// moving them will do. It has no reset pin.
#ifndef CRAZY_I2C_DEVICE_H
#define CRAZY_I2C_DEVICE_H

#include "../peripherals/pins.h"
#include "part.h"

typedef enum { I2C_DEVICE_IDLE, I2C_DEVICE_ADDRESS, I2C_DEVICE_DATA } I2cDevicePhase;

// All zeros is no part at all.
typedef struct {
    PartChoice part;
    void *state;
    Pins *pins;
    PinWatcher watcher;
    bool is_plugged;
    bool came_on_with_uno;
    uint64_t hears_from; // a time
    I2cDevicePhase phase;
    uint8_t pulses; // of this byte; the ninth is its acknowledgement
    uint8_t byte;
} I2cDevice;

// Once. It is plugged in, and has just got power.
void i2c_device_attach(I2cDevice *device, Pins *pins, PartChoice part);
void i2c_device_free(I2cDevice *device);
void i2c_device_cut_power(I2cDevice *device);
// All four wires. False if there is no part.
bool i2c_device_plug(I2cDevice *device, bool plugged);
// False if there is no part with a picture.
bool i2c_device_show(const I2cDevice *device, Picture *picture);

#endif
