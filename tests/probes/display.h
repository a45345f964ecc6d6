// The scenarios of display.c.
#ifndef CRAZY_PROBE_DISPLAY_H
#define CRAZY_PROBE_DISPLAY_H

enum { DISPLAY_BY_PINS, DISPLAY_BY_TWI };

#endif
