// Flashes and greets a real board. src/uno/board.ts is the other side.
//
// These ask the page to "open" the chosen port anew at a baud rate, which is answered with 0 if it
// has, and to "reset" the board. Their result is the Outcome of src/uno/outcomes.ts.
#ifndef CRAZY_WEB_UNO_H
#define CRAZY_WEB_UNO_H

#include "firmware.h"

EXPORTED void uno_connect(void);
// The ids are 0 unless the port is on USB. It emits "flashing", and ends as uno_connect does.
EXPORTED void uno_flash(uint16_t vendor, uint16_t product, bool forced, Edition edition);
// Gives either chip back to its console. It has no result.
EXPORTED void uno_leave_link(void);

#endif
