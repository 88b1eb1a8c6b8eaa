// Days for tests to start from.
#pragma once

#include "sky/sky.h"

// Every default, as `day: {}` gives them. It is the test's own to change.
Day *days_default(void);

// The same at a place, in a time zone written as for TZ.
Day *days_real(float latitude, float longitude, Date date, const char *zone);

Sky days_sky(const Day *day, double days);

static inline double clock_time(int hours, int minutes) {
    return (hours * 60 + minutes) / 1440.0;
}
