// The hex that the page carries.
#ifndef CRAZY_WEB_FIRMWARE_H
#define CRAZY_WEB_FIRMWARE_H

#include "hexfile.h"
#include "page.h"

// The input is the hex file, and the result all of the flash as numbers.
EXPORTED void firmware_read_own(void);
// After that.
const HexImage *firmware_own(void);

#endif
