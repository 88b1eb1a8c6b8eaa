// The sky as rays and surfaces see it.
#pragma once

#include "math/lanes_vec3.h"
#include "sky/sky.h"

// What a ray that meets nothing sees. `pixel_angle` is a pixel's height in radians: the sun, the
// moon and the stars grow so as to stay visible in a coarse picture.
LANES_INLINE Rgbs sky_color(const Sky *sky, Vec3s direction, float pixel_angle) {
    const Floats band = square(square(1 - saturate(direction.y + pixel_angle)));
    const Rgbs by_day =
        lerp3(splat3(vec3(0.05f, 0.2f, 0.6f)), splat3(vec3(0.5f, 0.7f, 0.9f)), band);
    return scale(by_day, splat(clampf(0.3f + sky->sun.elevation / 30, 0.02f, 1)));
}

// The light from the whole sky on a surface that faces N, before the ambient multiplier.
LANES_INLINE Rgbs sky_light(const Sky *sky, Vec3s N) {
    return scale(splat3(sky->sun.color), 0.1f + 0.1f * N.y);
}
