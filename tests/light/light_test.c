// Each type of light against values that were worked out by hand, at every lane width.
#include "support/studio.h"

static const Vec3 origin = {0, 0, 0};
static const Vec3 up = {0, 1, 0};

static ProbeLight only_light(const Studio *studio, Vec3 position, Vec3 normal) {
    g_auto(Probe) probe = studio_probe_point(studio, position, normal);
    ck_assert_int_eq(probe.light_count, 1);
    return probe.lights[0];
}

static const struct {
    const char *keys;
    float at[3]; // distances 2, 5 and 9
} falloffs[] = {
    {"falloff: inverse-square", {0.25f, 0.04f, 0.012346f}},
    {"falloff: inverse-square, range: 10", {0.2496f, 0.0375f, 0.004246f}},
    {"falloff: urp, range: 10", {0.249201f, 0.035156f, 0.001460f}},
    {"falloff: unity, range: 10", {0.5f, 0.137931f, 0.024837f}},
    {"falloff: polynomial, range: 10", {0.764526f, 0.444444f, 0.227169f}},
    {"falloff: none, range: 10", {1, 1, 1}},
};

TEST_LOOP(falloffs_match_their_tables, G_N_ELEMENTS(falloffs) * STUDIO_WIDTHS) {
    studio_use_width(_i);
    const int row = _i / STUDIO_WIDTHS;
    g_auto(Studio) studio = studio_open("lights: [{type: point, %s}]", falloffs[row].keys);
    const float distances[] = {2, 5, 9};
    for (int i = 0; i < 3; i++) {
        assert_near(only_light(&studio, vec3(0, -distances[i], 0), up).falloff, falloffs[row].at[i],
                    1e-6);
    }
    const double beyond_range = row == 0 ? 1 / 10.5 / 10.5 : 0;
    assert_near(only_light(&studio, vec3(0, -10.5f, 0), up).color.x, beyond_range, 1e-7);
}

static float cone_at(const Studio *studio, float angle) {
    return only_light(studio, vec3(sinf(radians(angle)), -cosf(radians(angle)), 0), up).cone;
}

TEST_LOOP(spot_edges_match_their_table, 3 * STUDIO_WIDTHS) {
    static const char *const edges[] = {"squared", "linear", "smooth"};
    static const float half_way[] = {0.299007f, 0.546816f, 0.570018f};
    studio_use_width(_i);
    g_auto(Studio) studio = studio_open("lights: [{type: spot, inner: 20, outer: 30, edge: %s}]",
                                        edges[_i / STUDIO_WIDTHS]);
    assert_near(cone_at(&studio, 19.9f), 1, 0);
    assert_near(cone_at(&studio, 25), half_way[_i / STUDIO_WIDTHS], 5e-6);
    assert_near(cone_at(&studio, 30.1f), 0, 0);
    assert_near(cone_at(&studio, 180), 0, 0);
}

TEST(equal_cone_angles_make_a_hard_edge) {
    g_auto(Studio) studio = studio_open("lights: [{type: spot, inner: 25, outer: 25}]");
    assert_near(cone_at(&studio, 24.9f), 1, 0);
    assert_near(cone_at(&studio, 25.1f), 0, 0);
}

TEST_LOOP(an_area_light_gives_its_form_factor, STUDIO_WIDTHS) {
    studio_use_width(_i);
    g_auto(Studio) studio = studio_open("lights: [{type: area, position: [0, 1, 0], size: 2}]");
    assert_near(only_light(&studio, origin, up).color.x, 0.554126, 2e-6);
    assert_near(only_light(&studio, origin, vec3(sqrtf(0.75f), 0.5f, 0)).color.x, 0.289365, 2e-6);
    assert_near(only_light(&studio, origin, vec3(0, 0, 1)).color.x, 0.111468, 2e-6);
    assert_near(only_light(&studio, vec3(0, 2, 0), vec3(0, -1, 0)).color.x, 0, 0);
}

TEST(points_on_an_area_light_add_up_to_its_form_factor) {
    g_auto(Studio) studio = studio_open("{shading: {model: custom}, lights: [{type: area, "
                                        "position: [0, 1, 0], size: 2, samples: 1024}]}");
    assert_near(only_light(&studio, origin, up).color.x, 0.554126, 1e-3);
    assert_near(only_light(&studio, origin, vec3(0, 0, 1)).color.x, 0.111468, 1e-3);
}

TEST(a_close_area_light_shows_no_spots) {
    static const char scene[] =
        "{shading: {model: %s}, lights: [{type: area, position: [0, 0.2, 0], size: 4}]}";
    g_auto(Studio) sampled = studio_open(scene, "custom");
    g_auto(Studio) exact = studio_open(scene, "lambert");
    for (int step = 0; step <= 30; step++) {
        const Vec3 point = vec3(step * 0.1f, 0, step * 0.03f);
        assert_near(only_light(&sampled, point, up).color.x, only_light(&exact, point, up).color.x,
                    0.04);
    }
}

TEST(a_screen_before_half_of_an_area_light_takes_half_of_its_light) {
    g_auto(Studio) studio =
        studio_open("{objects: [{shape: box, position: [5, 1, 0], size: [10, 0.01, 10]}],"
                    " lights: [{type: area, position: [0, 2, 0], size: 2, samples: 256}]}");
    assert_near(only_light(&studio, origin, up).shadow, 0.5, 0.01);
    assert_near(only_light(&studio, vec3(1.1f, 0, 0), up).shadow, 0, 1e-6);
    assert_near(only_light(&studio, vec3(-1.1f, 0, 0), up).shadow, 1, 1e-6);
}

TEST(a_light_on_the_surface_is_finite) {
    g_auto(Studio) studio = studio_open("{shading: {model: ggx}, lights: [{type: point}]}");
    ck_assert(isfinite(only_light(&studio, origin, up).color.x));
}
