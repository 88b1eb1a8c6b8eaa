// A time of day as a clock shows it.
#pragma once

#include "base/number.h"

#include <math.h>
#include <stdio.h>

enum {
    SECONDS_IN_DAY = 24 * 60 * 60,
};

// "HH:MM" or "HH:MM:SS". Whole days are dropped.
static inline NumberText clock_text(double days, bool with_seconds) {
    const int second = (int)lround((days - floor(days)) * SECONDS_IN_DAY) % SECONDS_IN_DAY;
    NumberText clock;
    snprintf(clock.text, sizeof clock.text, "%02d:%02d:%02d", second / 3600, second / 60 % 60,
             second % 60);
    clock.text[with_seconds ? sizeof "HH:MM:SS" - 1 : sizeof "HH:MM" - 1] = '\0';
    return clock;
}
