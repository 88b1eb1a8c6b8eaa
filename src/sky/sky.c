#include "sky/sky.h"

#include "sky/calendar.h"
#include "sky/ephemeris.h"

static Body body_at(Vec3 direction, const BodyCurves *curves, float time, bool horizon) {
    Body body = {.direction = direction};
    body.elevation = degrees(atan2f(direction.y, hypotf(direction.x, direction.z)));
    body.azimuth = fmodf(degrees(atan2f(direction.x, -direction.z)) + 360, 360);
    body.intensity = fmaxf(0, curve_at(&curves->intensity, time));
    body.intensity *= horizon ? clampf(body.elevation / 3, 0, 1) : 1;
    body.color = gradient_at(&curves->color, time);
    return body;
}

void sky_prepare(Sky *sky, const Day *day, Moment moment) {
    const float time = moment_time_of_day(moment);
    const float shifted = moment_time_of_day((Moment){moment.days - day->sunrise + 0.25});
    const float a = 2 * PI * (time - day->sunrise);
    const float noon = radians(day->noon);
    Heavens heavens = {.sun = vec3(cosf(a), sinf(a) * sinf(noon), sinf(a) * cosf(noon))};
    heavens.moon = vec3_scale(heavens.sun, -1);
    if (day->place.known) {
        const double reading = calendar_midnight(day->date) + moment.days;
        heavens = ephemeris_heavens(day->place, calendar_instant(reading, -INFINITY));
    }
    sky->sun = body_at(heavens.sun, &day->sun, shifted, day->horizon);
    sky->moon = body_at(heavens.moon, &day->moon, shifted, day->horizon);
    sky->ambient = curve_at(&day->ambient, time);
    sky->reflection = curve_at(&day->reflection, time);
}
