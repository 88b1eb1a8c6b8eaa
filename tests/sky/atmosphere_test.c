#include "sky/days.h"
#include "sky/scattering.h"
#include "support/test.h"

TEST(transmittance_straight_up_is_the_reference_value) {
    const Rgb expected = vec3(0.9404f, 0.8676f, 0.7623f);
    assert_vec3_near(air_transmittance(0, 1, 0), expected, 5e-4);

    Day *day = days_default();
    day->sky = SKY_ATMOSPHERE;
    assert_vec3_near(days_sky(day, 0.5).sun.color, expected, 5e-4);
}

TEST(the_table_agrees_with_following_the_ray) {
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int round = 0; round < 300; round++) {
        const float height = (float)g_rand_double_range(random, 0, 40);
        const float up = powf((float)g_rand_double(random), 3);
        assert_vec3_near(air_sunlight(height, up, 0), air_transmittance(height, up, 0), 0.02);
    }
    assert_vec3_near(air_sunlight(1, -0.1f, 0), color_grey(0), 0);
}

TEST(a_low_sun_is_red_and_haze_dims_it) {
    const Rgb low = air_transmittance(0, sinf(radians(2)), 0);
    ck_assert(low.x > 2 * low.y && low.y > 5 * low.z);
    ck_assert(air_transmittance(0, 1, 1).x < 0.7f);
}

// With the sun overhead, light from any height has crossed the whole column of air once.
TEST(the_zenith_is_as_bright_as_single_scattering_says_and_a_little_more) {
    Scattering scattering;
    scattering_prepare(&scattering, 0);
    const Vec3 up = vec3(0, 1, 0);
    const Rgb seen = scattering_seen(&scattering, up, up).light;
    const Rgb column = vec3_scale(air_at(0.2f, 0).rayleigh, 8);
    const Rgb once = vec3_scale(vec3_mul(column, air_transmittance(0.2f, 1, 0)), 3 / (8 * PI));
    ck_assert(seen.x > once.x && seen.x < 1.15f * once.x);
    ck_assert(seen.z > once.z && seen.z < 1.4f * once.z);
}
