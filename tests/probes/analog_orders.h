// What the analog probe is to do next. A test fills in the bytes, and the probe clears the order.
#ifndef CRAZY_ANALOG_ORDERS_H
#define CRAZY_ANALOG_ORDERS_H

enum { ANALOG_ADDRESS = 0x400, ANALOG_VALUE };
enum { ANALOG_DONE, ANALOG_WRITE, ANALOG_READ, ANALOG_AWAIT_RESULT, ANALOG_SLEEP };

#endif
