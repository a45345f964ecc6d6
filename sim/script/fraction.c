#include "fraction.h"

#include "../chip/specs.h"

#include <stdlib.h>
#include <string.h>

bool fraction_parse(const char *text, double most, double *number) {
    char *end = NULL;
    *number = strtod(text, &end);
    return text[strspn(text, "0123456789.")] == '\0' && end != text && *end == '\0' &&
           *number <= most;
}

bool fraction_parse_time(const char *text, double most_ms, uint64_t *cycles) {
    double milliseconds = 0;
    if (!fraction_parse(text, most_ms, &milliseconds)) {
        return false;
    }
    const uint64_t half_cycles = (uint64_t)(milliseconds * 2 * UNO_MS);
    *cycles = half_cycles == 0 && milliseconds > 0 ? 1 : (half_cycles + 1) / 2;
    return true;
}
