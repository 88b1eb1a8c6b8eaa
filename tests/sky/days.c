#include "sky/days.h"

#include "scene/scene.h"

#include <time.h>

Day *days_default(void) {
    static Day day;
    g_autoptr(Scene) scene = scene_new();
    day = scene->day;
    return &day;
}

Day *days_real(float latitude, float longitude, Date date, const char *zone) {
    g_setenv("TZ", zone, TRUE);
    tzset();
    Day *day = days_default();
    day->place = (Place){true, latitude, longitude};
    day->date = date;
    return day;
}

Sky days_sky(const Day *day, double days) {
    Sky sky = {0};
    sky_prepare(&sky, day, (Moment){.days = days});
    return sky;
}
