#include "sky/calendar.h"

#include <erfam.h>
#include <glib.h>
#include <time.h>

// Keeps time_t and years in range however far a day is wound.
static time_t to_seconds(double days) {
    const double most_days = 3e6;
    return (time_t)floor(fmax(-most_days, fmin(days, most_days)) * ERFA_DAYSEC);
}

// How far the local clock is ahead of UTC, in days.
static double zone_offset(double instant) {
    const time_t seconds = to_seconds(instant);
    struct tm local;
    return localtime_r(&seconds, &local) ? (double)local.tm_gmtoff / ERFA_DAYSEC : 0;
}

double calendar_now(void) {
    return (double)g_get_real_time() / G_USEC_PER_SEC / ERFA_DAYSEC;
}

double calendar_reading(double instant) {
    return instant + zone_offset(instant);
}

bool calendar_zone_is_known(void) {
    const char *name = g_getenv("TZ");
    if (name == NULL || name[0] == '\0') {
        return true;
    }
    g_autoptr(GTimeZone) zone = g_time_zone_new_identifier(name + (name[0] == ':'));
    return zone != NULL;
}

const char *calendar_zone_name(double reading) {
    const time_t seconds = to_seconds(calendar_instant(reading, -INFINITY));
    struct tm local;
    return localtime_r(&seconds, &local) ? local.tm_zone : "";
}

double calendar_instant(double reading, double hint) {
    const double offset_before = zone_offset(reading - 1);
    const double offset_after = zone_offset(reading + 1);
    const double if_unchanged = reading - offset_before;
    const double if_changed = reading - offset_after;

    // Half a second on, so that rounding cannot put the change itself on the wrong side.
    const double nudge = 0.5 / ERFA_DAYSEC;
    if (offset_before == offset_after || zone_offset(if_changed + nudge) != offset_after) {
        return if_unchanged;
    }
    const bool repeated = zone_offset(if_unchanged + nudge) == offset_before;
    return repeated && hint < (if_unchanged + if_changed) / 2 ? if_unchanged : if_changed;
}

// Held fixed, so that Moment.days runs on through a real midnight.
static double first_midnight(void) {
    static double midnight;
    static GMutex mutex;
    g_mutex_lock(&mutex);
    if (midnight == 0) {
        midnight = floor(calendar_reading(calendar_now()));
    }
    g_mutex_unlock(&mutex);
    return midnight;
}

double calendar_midnight(Date date) {
    if (date.month == 0) {
        return first_midnight();
    }
    struct tm fields = {.tm_year = date.year - 1900, .tm_mon = date.month - 1, .tm_mday = date.day};
    return (double)timegm(&fields) / ERFA_DAYSEC;
}

Date calendar_date(double reading) {
    const time_t seconds = to_seconds(floor(reading));
    struct tm fields = {0};
    gmtime_r(&seconds, &fields);
    return (Date){fields.tm_year + 1900, fields.tm_mon + 1, fields.tm_mday};
}
