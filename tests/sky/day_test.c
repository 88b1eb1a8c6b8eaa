#include "sky/days.h"
#include "support/test.h"

TEST(the_sun_rises_in_the_east_peaks_in_the_south_and_sets_in_the_west) {
    Day *day = days_default();
    day->noon = 68;
    assert_vec3_near(days_sky(day, 0.25).sun.direction, vec3(1, 0, 0), 1e-6);
    assert_near(days_sky(day, 0.25).sun.azimuth, 90, 1e-3);
    assert_near(days_sky(day, 0.5).sun.elevation, 68, 1e-3);
    assert_near(days_sky(day, 0.5).sun.azimuth, 180, 1e-3);
    assert_near(days_sky(day, 0.75).sun.azimuth, 270, 1e-3);
    assert_near(days_sky(day, 0).moon.elevation, 68, 1e-3);
}

TEST(the_default_curves_give_the_reference_values) {
    const Day *day = days_default();
    assert_near(days_sky(day, 0.3).sun.intensity, 0.104, 1e-5);
    assert_near(days_sky(day, 0.5).sun.intensity, 1, 1e-6);
    assert_vec3_near(days_sky(day, 0.5).sun.color, color_grey(1), 1e-6);
    assert_near(days_sky(day, 0).moon.intensity, 0.2, 1e-6);
    assert_near(days_sky(day, 0.9999).moon.intensity, 0.2, 1e-4);
    assert_near(days_sky(day, 0.2).ambient, 0.5, 1e-6);
    assert_near(days_sky(day, 0.9).reflection, 0.5, 1e-5);
}

TEST(time_wraps_both_ways) {
    const Day *day = days_default();
    const Body sun = days_sky(day, 0.3).sun;
    assert_vec3_near(days_sky(day, -0.7).sun.direction, sun.direction, 1e-6);
    assert_near(days_sky(day, 100000.3).sun.intensity, sun.intensity, 1e-6);
}

TEST(a_late_sunrise_turns_the_sun_and_shifts_its_curves) {
    Day *day = days_default();
    day->sunrise = (float)clock_time(7, 47);
    assert_near(days_sky(day, 0.25).sun.elevation, -26.75, 1e-3);
    assert_near(days_sky(day, day->sunrise + 0.05).sun.intensity, 0.104, 1e-5);
    assert_near(days_sky(day, day->sunrise - 0.25).moon.intensity, 0.2, 1e-5);
    assert_near(days_sky(day, 0.2).ambient, 0.5, 1e-6);

    const DayEvents events = day_events(day, (Moment){.days = 3.9});
    assert_near(events.sunrise, 3 + clock_time(7, 47), 1e-6);
    assert_near(events.noon, 3 + clock_time(13, 47), 1e-6);
    assert_near(events.sunset, 3 + clock_time(19, 47), 1e-6);
}

TEST(nothing_shines_from_below_the_horizon_unless_asked_to) {
    Day *day = days_default();
    day->sun.intensity = day->moon.intensity = (Curve){1, {{0, 1}}};
    for (int minute = 0; minute < 1440; minute += 2) {
        const Sky sky = days_sky(day, clock_time(0, minute));
        const Body *low = sky.sun.elevation < 0 ? &sky.sun : &sky.moon;
        const Body *high = sky.sun.elevation < 0 ? &sky.moon : &sky.sun;
        assert_near(low->intensity, 0, 0);
        ck_assert(high->elevation < 3 ? high->intensity <= high->elevation + 1e-4f
                                      : high->intensity == 1);
    }
    day->horizon = false;
    assert_near(days_sky(day, 0).sun.intensity, 1, 0);
}

TEST(a_curve_below_zero_gives_no_light) {
    Day *day = days_default();
    day->sun.intensity = day->ambient = (Curve){1, {{0, -1}}};
    assert_near(days_sky(day, 0.5).sun.intensity, 0, 0);
    assert_near(days_sky(day, 0.5).ambient, 0, 0);
}

TEST(the_painted_moon_goes_through_its_phases_in_a_month) {
    Day *day = days_default();
    day->moon_phase = 0;
    const float fullness[] = {0, 0.5f, 1, 0.5f, 0};
    for (int quarter = 0; quarter <= 4; quarter++) {
        const Bodies bodies = bodies_at(day, (Moment){.days = quarter * 29.53 / 4});
        assert_near(bodies_moon_fullness(&bodies), fullness[quarter], 1e-3);
    }
}

TEST(the_weather_wanders_gently_and_follows_its_seed) {
    Day *day = days_default();
    Clouds before;
    clouds_drift(&before, day, 0);
    assert_near(before.cover, day->clouds, 0);
    float widest = 0;
    for (int second = 1; second < 600; second++) {
        Clouds now;
        clouds_drift(&now, day, second);
        ck_assert(now.east > before.east);
        assert_near(now.cover, before.cover, 0.01);
        assert_near(now.cover, day->clouds, 0.1);
        widest = fmaxf(widest, fabsf(now.cover - day->clouds));
        before = now;
    }
    ck_assert(widest > 0.05f);

    Clouds other;
    day->seed++;
    clouds_drift(&other, day, 599);
    ck_assert(other.cover != before.cover);
}
