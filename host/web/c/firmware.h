// The hex files that the page carries.
#ifndef CRAZY_WEB_FIRMWARE_H
#define CRAZY_WEB_FIRMWARE_H

#include "hexfile.h"
#include "page.h"

typedef enum { EDITION_DEFAULT, EDITION_HANDHELD, EDITION_COUNT } Edition;

// The input is the hex file, and the result all of the flash as numbers.
EXPORTED void firmware_read_own(Edition edition);
// After that.
const HexImage *firmware_own(Edition edition);

#endif
