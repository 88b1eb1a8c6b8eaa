// How light weakens with distance d. Past its range, every light gives nothing.
#pragma once

#include "light/lamp.h"
#include "math/lanes.h"

// glTF's window: 1 near the light, and down to 0 at its range.
LANES_INLINE Floats falloff_window(Floats d, float range) {
    return saturate(1 - square(square(d * (1 / range))));
}

// Close to the lookup texture of Unity's built-in pipeline.
LANES_INLINE Floats falloff_unity(Floats d, float range) {
    const Floats q = square(d * (1 / range));
    return saturate((1 - q) * (1 / 0.36f)) / (1 + 25 * q);
}

// Fixed-function OpenGL.
LANES_INLINE Floats falloff_polynomial(Floats d, Vec3 k) {
    return 1 / (k.x + k.y * d + k.z * d * d);
}

LANES_INLINE Floats falloff_at(const Lamp *lamp, Floats d) {
    switch (lamp->falloff) {
    case FALLOFF_INVERSE_SQUARE:
        return falloff_window(d, lamp->range) / (d * d);
    case FALLOFF_URP:
        return square(falloff_window(d, lamp->range)) / (d * d);
    case FALLOFF_UNITY:
        return falloff_unity(d, lamp->range);
    case FALLOFF_POLYNOMIAL:
        return only(d <= lamp->range, falloff_polynomial(d, lamp->coefficients));
    case FALLOFF_NONE:
        break;
    }
    return only(d <= lamp->range, splat(1));
}
