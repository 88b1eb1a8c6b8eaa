#pragma once

#include "math/vec3.h"

// A shader's smoothstep for one number: 0 at `from`, 1 at `to`, and level beyond them.
static inline float ramp(float from, float to, float x) {
    const float t = clampf((x - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}
