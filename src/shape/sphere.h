// The sphere |p| = 1.
#pragma once

#include "shape/ray.h"

// For a ray of unit direction whose origin is its closest point to the centre.
LANES_INLINE Span sphere_span(Rays rays) {
    const Floats half_chord = square_root(positive(1 - dot(rays.origin, rays.origin)));
    return (Span){choose(half_chord > 0, -half_chord, splat(FAR)), half_chord};
}

LANES_INLINE Facing sphere_facing(Vec3s p) {
    return (Facing){.normal = p};
}
