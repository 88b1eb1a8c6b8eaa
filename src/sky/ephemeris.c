#include "sky/ephemeris.h"

#include <erfa.h>
#include <erfam.h>

#define JULIAN_1970 2440587.5

// ERFA's series take longer than the rest of the sky together. Seen from the Earth's centre the
// sun and moon move slowly, so they are worked out a few times a day and joined by straight lines.
enum {
    FIXES_A_DAY = 4,
    FIXES_KEPT = 8,
};

// Positions from the Earth's centre in astronomical units, on the axes of the equator of the date.
typedef struct {
    bool known;
    long number;
    double sun[3];
    double moon[3];
} Fix;

// The even time that orbits are reckoned in. ERFA calls years outside its table of leap seconds
// dubious and still answers; the minute that it may be out moves the moon by 0.01 degrees.
static double terrestrial_time(double instant) {
    int year = 0;
    int month = 0;
    int day = 0;
    double fraction = 0;
    double leap_seconds = 0;
    eraJd2cal(JULIAN_1970, instant, &year, &month, &day, &fraction);
    eraDat(year, month, day, fraction, &leap_seconds);
    return instant + (leap_seconds + ERFA_TTMTAI) / ERFA_DAYSEC;
}

static Fix work_out_fix(long number) {
    Fix fix = {.known = true, .number = number};
    const double time = terrestrial_time((double)number / FIXES_A_DAY);
    double to_equator[3][3];
    eraC2i00b(JULIAN_1970, time, to_equator);

    // The sun is seen where it was when its light set out.
    double earth[2][3];
    double from_barycentre[2][3];
    eraEpv00(JULIAN_1970, time - ERFA_AULT / ERFA_DAYSEC, earth, from_barycentre);
    eraSxp(-1, earth[0], fix.sun);
    eraRxp(to_equator, fix.sun, fix.sun);

    double moon[2][3];
    eraMoon98(JULIAN_1970, time, moon);
    eraRxp(to_equator, moon[0], fix.moon);
    return fix;
}

static const Fix *fix_numbered(long number) {
    static _Thread_local Fix kept[FIXES_KEPT];
    Fix *fix = &kept[(unsigned long)number % FIXES_KEPT];
    if (!fix->known || fix->number != number) {
        *fix = work_out_fix(number);
    }
    return fix;
}

static Vec3 to_vec3(const double v[3]) {
    return vec3((float)v[0], (float)v[1], (float)v[2]);
}

// Its rows are east, up and south on the equator's axes, for a meridian that has turned this far.
static Matrix local_axes(double latitude, double turned) {
    const Vec3 pole = vec3(0, 0, 1);
    const Vec3 outward = vec3((float)cos(turned), (float)sin(turned), 0);
    const Vec3 east = vec3_cross(pole, outward);
    const Vec3 up =
        vec3_along(vec3_scale(outward, (float)cos(latitude)), pole, (float)sin(latitude));
    return (Matrix){east, up, vec3_cross(east, up)};
}

Heavens ephemeris_heavens(Place place, double instant) {
    const double latitude = place.latitude * ERFA_DD2R;
    const double turned = eraEra00(JULIAN_1970, instant) + place.longitude * ERFA_DD2R;
    const Matrix to_scene = local_axes(latitude, turned);

    // Standing on the surface rather than at the centre moves the moon by up to a degree.
    double metres[3];
    eraGd2gc(ERFA_WGS84, turned, latitude, 0, metres);
    const Vec3 observer = vec3_scale(to_vec3(metres), (float)(1 / ERFA_DAU));

    const double number = floor(instant * FIXES_A_DAY);
    const float t = (float)(instant * FIXES_A_DAY - number);
    const Fix *before = fix_numbered(lround(number));
    const Fix *after = fix_numbered(lround(number) + 1);
    const Vec3 sun = vec3_lerp(to_vec3(before->sun), to_vec3(after->sun), t);
    const Vec3 moon = vec3_lerp(to_vec3(before->moon), to_vec3(after->moon), t);
    return (Heavens){
        .sun = vec3_normalize(matrix_apply(&to_scene, vec3_sub(sun, observer))),
        .moon = vec3_normalize(matrix_apply(&to_scene, vec3_sub(moon, observer))),
        .to_stars = matrix_transpose(to_scene),
    };
}

float ephemeris_hour_angle(const Heavens *heavens, Vec3 direction) {
    const Vec3 meridian = vec3_cross(vec3(1, 0, 0), heavens->to_stars.z);
    return atan2f(-direction.x, vec3_dot(direction, meridian)) / (2 * PI);
}
