#include "fuzz.h"
#include "hexfile.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static HexImage image;
    FILE *file = size > 0 ? fmemopen((void *)data, size, "r") : NULL;
    if (file == NULL) {
        return 0;
    }
    unsigned line = 0;
    check(hexfile_read(file, &image, &line) != NULL ||
              (image.start < image.end && image.end <= HEX_FLASH_SIZE),
          "an image out of range");
    fclose(file);
    return 0;
}
