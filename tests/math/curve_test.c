#include "math/curve.h"
#include "math/gradient.h"
#include "math/matrix.h"
#include "support/test.h"

static Curve sun_curve(CurveKeyKind kind) {
    return (Curve){3, {{0.25f, 0, kind}, {0.5f, 1, kind}, {0.75f, 0, kind}}};
}

TEST(each_kind_of_key_shapes_the_sunrise) {
    const Curve smooth = sun_curve(CURVE_SMOOTH);
    const Curve linear = sun_curve(CURVE_LINEAR);
    const Curve step = sun_curve(CURVE_STEP);
    assert_near(curve_at(&smooth, 0.3f), 0.104, 1e-6);
    assert_near(curve_at(&linear, 0.3f), 0.2, 1e-6);
    assert_near(curve_at(&step, 0.49f), 0, 0);
    assert_near(curve_at(&step, 0.74f), 1, 0);
}

TEST(end_values_hold) {
    const Curve curve = {2, {{0.2f, 3}, {0.4f, 5}}};
    assert_near(curve_at(&curve, 0), 3, 0);
    assert_near(curve_at(&curve, 1), 5, 0);
}

// r = 0.1, so the slope at the middle key is 0.4, which lowers the midpoint by 0.5 * 0.4 / 8.
TEST(a_smooth_key_near_its_neighbour_is_flattened) {
    const Curve curve = {3, {{0, 0}, {0.5f, 0.1f}, {1, 1}}};
    assert_near(curve_at(&curve, 0.25f), 0.025, 1e-6);
}

TEST(explicit_tangents_can_draw_a_parabola) {
    const Curve curve = {2, {{0, 0, CURVE_TANGENTS, 9, 0}, {1, 1, CURVE_TANGENTS, 2, 9}}};
    assert_near(curve_at(&curve, 0.3f), 0.09, 1e-6);
}

TEST(gradients_blend_linearly) {
    const Gradient gradient = {2, {{0, {1, 0, 0}}, {0.5f, {0, 0, 1}}}};
    assert_vec3_near(gradient_at(&gradient, 0.125f), vec3(0.75f, 0, 0.25f), 1e-6);
    assert_vec3_near(gradient_at(&gradient, 0.9f), vec3(0, 0, 1), 0);
}

TEST(half_the_light_is_byte_188_and_every_byte_survives_a_round_trip) {
    ck_assert_uint_eq(color_to_hex(color_grey(0.5f)), 188 * 0x010101);
    for (uint32_t byte = 0; byte < 256; byte++) {
        ck_assert_uint_eq(color_to_hex(color_from_hex(byte)), byte);
    }
}

TEST(rotation_is_about_x_then_y_then_z) {
    const Matrix rotation = matrix_rotation(vec3(90, 90, 0));
    assert_vec3_near(matrix_apply(&rotation, vec3(0, 1, 0)), vec3(1, 0, 0), 1e-6);
}
