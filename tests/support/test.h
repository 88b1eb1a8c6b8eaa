// Check, with tests that list themselves. Each file is a suite: CK_RUN_SUITE=curve_test runs one.
#pragma once

#include "math/vec3.h"

#include <check.h>
#include <glib.h>

// Check still defines this old name for ck_abort_msg; ours is in base/error.h.
#undef fail

#ifdef LANES
#define TEST_LANES LANES
#else
#define TEST_LANES 0
#endif

void test_register(const char *file, const TTest *test, int repeats, int lanes);

// A test that runs `repeats` times, with Check's `_i` counting from 0.
#define TEST_LOOP(name, repeats)                                                                   \
    static void name(int _i);                                                                      \
    __attribute__((constructor)) static void name##_register(void) {                               \
        static const TTest test = {#name, name, __FILE__, __LINE__};                               \
        test_register(__FILE__, &test, (int)(repeats), TEST_LANES);                                \
    }                                                                                              \
    static void name(int _i G_GNUC_UNUSED)

#define TEST(name) TEST_LOOP(name, 1)

// Written so that NaN fails.
#define assert_near(actual, expected, tolerance)                                                   \
    do {                                                                                           \
        const double got_ = (actual);                                                              \
        const double wanted_ = (expected);                                                         \
        ck_assert_msg(fabs(got_ - wanted_) <= (tolerance), "%s is %.9g, not %.9g", #actual, got_,  \
                      wanted_);                                                                    \
    } while (0)

#define assert_vec3_near(actual, expected, tolerance)                                              \
    do {                                                                                           \
        const Vec3 got3_ = (actual);                                                               \
        const Vec3 wanted3_ = (expected);                                                          \
        ck_assert_msg(vec3_length(vec3_sub(got3_, wanted3_)) <= (tolerance),                       \
                      "%s is (%g, %g, %g), not (%g, %g, %g)", #actual, got3_.x, got3_.y, got3_.z,  \
                      wanted3_.x, wanted3_.y, wanted3_.z);                                         \
    } while (0)

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != NULL, "no \"%s\" in:\n%.3000s", part, text)

// A path in a folder of this test's own, which is removed afterwards.
const char *test_path(const char *name);
// The same, holding `contents`.
const char *test_file(const char *name, const char *contents);
