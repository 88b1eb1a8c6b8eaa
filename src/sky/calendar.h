// Between what a wall clock reads and the instant that it means. Zones and summer time are the C
// library's.
//
// Both are counted in days from the start of 1970: an instant in UTC, a reading as if the local
// clock were in UTC. So a reading's fraction is the time of day, even when the clocks change.
#pragma once

#include "sky/day.h"

// The reading at the midnight that starts this date. Today is the day the program first asked.
double calendar_midnight(Date date);

Date calendar_date(double reading);

double calendar_now(void); // an instant

double calendar_reading(double instant);

// False if TZ is set to something that the C library would take for UTC without a word.
bool calendar_zone_is_known(void);
// As "KST", at this reading. Valid until the next call.
const char *calendar_zone_name(double reading);

// A reading that the clocks skip counts as if they had not changed yet. Of the two instants of one
// that they repeat, this gives the nearer to `hint`.
double calendar_instant(double reading, double hint);
