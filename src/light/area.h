// A glowing rectangle that lights one side. What counts is how much of a point's view it fills,
// which already shrinks with distance, so it needs no falloff.
#pragma once

#include "light/arrival.h"
#include "light/falloff.h"
#include "math/lanes_functions.h"
#include "math/sampling.h"

// The point at (u, v), each from 0 to 1 across the rectangle.
static inline Vec3 area_point(const Lamp *lamp, UnitPoint at) {
    const Vec3 across = vec3_along(lamp->position, lamp->half_width, 2 * at.u - 1);
    return vec3_along(across, lamp->half_height, 2 * at.v - 1);
}

// As seen from its centre. Its "cone" is everything in front of it.
LANES_INLINE Arrival area_arrival(const Lamp *lamp, Vec3s P) {
    Arrival arrival = arrival_from(lamp->position, P);
    arrival.falloff = falloff_window(arrival.distance, lamp->range);
    arrival.cone = only(dot(arrival.L, splat3(lamp->axis)) < 0, splat(1));
    return arrival;
}

// How much of the view the patch around one point of the light fills, but for a constant factor.
LANES_INLINE Floats area_patch_weight(const Lamp *lamp, Arrival from_patch) {
    return positive(-dot(from_patch.L, splat3(lamp->axis))) / square(from_patch.distance);
}

// The corners as seen from P.
LANES_INLINE void area_corners(const Lamp *lamp, Vec3s P, Vec3s corners[4]) {
    static const UnitPoint around[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (int i = 0; i < 4; i++) {
        corners[i] = sub(splat3(area_point(lamp, around[i])), P);
    }
}

// One edge's term in Lambert's formula: the angle that it spans, times how its plane leans on N.
LANES_INLINE Floats area_edge(Vec3s from, Vec3s to, Vec3s N) {
    const Vec3s normal = cross(from, sub(to, from));
    return arctangent(length(normal), dot(from, to)) * dot(normalize(normal), N);
}

// The form factor: the exact sum of max(0, N.L) over the rectangle, where a whole sky would give 1.
// Edges are cut off at the surface's horizon, and one more edge along the horizon closes the gap.
LANES_INLINE Floats area_form_factor(const Lamp *lamp, Vec3s P, Vec3s N) {
    Vec3s corners[4];
    area_corners(lamp, P, corners);
    Vec3s sets = N;
    Vec3s rises = N;
    Floats sum = splat(0);
    for (int i = 0; i < 4; i++) {
        const Vec3s from = corners[i];
        const Vec3s to = corners[(i + 1) % 4];
        const Mask from_above = dot(from, N) > 0;
        const Mask to_above = dot(to, N) > 0;
        const Vec3s crossing = lerp3(from, to, saturate(dot(from, N) / dot(sub(from, to), N)));
        sum += area_edge(choose3(from_above, from, crossing), choose3(to_above, to, crossing), N);
        sets = choose3(from_above & ~to_above, crossing, sets);
        rises = choose3(~from_above & to_above, crossing, rises);
    }
    return absolute(sum + area_edge(sets, rises, N)) * (1 / (2 * PI));
}

// The rectangle's solid angle over pi, whichever way the surface faces: each half is a triangle,
// by Van Oosterom and Strackee's formula.
LANES_INLINE Floats area_coverage(const Lamp *lamp, Vec3s P) {
    Vec3s corners[4];
    area_corners(lamp, P, corners);
    Floats angle = splat(0);
    for (int i = 1; i <= 2; i++) {
        const Vec3s a = corners[0];
        const Vec3s b = corners[i];
        const Vec3s c = corners[i + 1];
        const Floats volume = absolute(dot(a, cross(sub(b, a), sub(c, a))));
        angle += 2 * arctangent(volume, length(a) * length(b) * length(c) + dot(a, b) * length(c) +
                                            dot(a, c) * length(b) + dot(b, c) * length(a));
    }
    return angle * (1 / PI);
}
