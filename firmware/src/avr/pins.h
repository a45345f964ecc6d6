// The handheld's pins: the stick on A0, A1 and D2, the button on D3, and the piezo on D9.
// twi.c has the display's.
#ifndef CRAZY_PINS_H
#define CRAZY_PINS_H

// Call it after power_start.
void pins_start(void);

#endif
