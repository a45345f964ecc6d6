#include "firmware.h"

#include "json.h"

#include <stdlib.h>

static HexImage images[EDITION_COUNT];

void firmware_read_own(Edition edition) {
    HexImage *image = &images[edition];
    size_t size = 0;
    const char *text = page_input(&size);
    FILE *file = fmemopen((void *)text, size, "r");
    if (file == NULL || hexfile_read(file, image, &(unsigned){0}) != NULL) {
        abort();
    }
    fclose(file);
    json_open(NULL, '[');
    for (size_t address = 0; address < HEX_FLASH_SIZE; address++) {
        json_number(NULL, image->bytes[address]);
    }
    json_close(']');
}

const HexImage *firmware_own(Edition edition) {
    return &images[edition];
}
