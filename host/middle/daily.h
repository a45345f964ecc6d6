// The puzzle of the day. It must be the same for everyone on a date, in every release.
#ifndef CRAZY_DAILY_H
#define CRAZY_DAILY_H

#include "puzzle/puzzle.h"

#include <time.h>

#define DAILY_GRADE GRADE_MEDIUM

// The last two digits of the year, and then three for the day of the year. It wraps after 2065.
static inline uint16_t daily_seed(const struct tm *date) {
    return (uint16_t)(date->tm_year % 100 * 1000 + date->tm_yday + 1);
}

#endif
