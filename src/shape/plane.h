// The endless plane y = 0.
#pragma once

#include "shape/ray.h"

LANES_INLINE Floats plane_distance(Rays rays) {
    const Floats t = -rays.origin.y / rays.direction.y;
    return choose((t > 0) & (t < FAR), t, splat(FAR));
}

LANES_INLINE Facing plane_facing(void) {
    return (Facing){.normal = splat3(vec3(0, 1, 0))};
}
