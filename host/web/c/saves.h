// Reads and merges images of the EEPROM, with the chip's own store.
#ifndef CRAZY_WEB_SAVES_H
#define CRAZY_WEB_SAVES_H

#include "page.h"

// The input is a file. The result is its stars, or null if it is no image with saved progress.
EXPORTED void saves_count_stars(void);
// The input is a chip's RAM and EEPROM, and then the EEPROM of others. The result is those first
// two as numbers, with the best stars, scores and counts of all.
EXPORTED void saves_merge(void);

#endif
