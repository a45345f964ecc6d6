// Numbers that people write with a decimal point.
#ifndef CRAZY_FRACTION_H
#define CRAZY_FRACTION_H

#include <stdbool.h>
#include <stdint.h>

// False unless all of the text is digits with at most one point, and their number is at most
// `most`.
bool fraction_parse(const char *text, double most, double *number);
// The same for milliseconds, which it gives in cycles. Only 0 becomes 0.
bool fraction_parse_time(const char *text, double most_ms, uint64_t *cycles);

#endif
