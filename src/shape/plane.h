// The endless plane through `point` that faces `up`.
#pragma once

#include "shape/ray.h"

LANES_INLINE Floats plane_distance(Vec3 point, Vec3 up, Rays rays) {
    const Floats t =
        dot(sub(splat3(point), rays.origin), splat3(up)) / dot(rays.direction, splat3(up));
    return min(choose(t > 0, t, splat(FAR)), splat(FAR));
}
