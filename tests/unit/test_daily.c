// The puzzle of the day.
#include "check.h"
#include "host/middle/daily.h"

TEST(a_date_keeps_its_seed_at_any_hour) {
    assert_int_equal(daily_seed(&(struct tm){.tm_year = 127}), 27001);
    assert_int_equal(daily_seed(&(struct tm){.tm_year = 126, .tm_yday = 364, .tm_hour = 23}),
                     26365);
}
