// A tube around the circle of radius 1 in the XZ plane.
//
// Along a ray its equation is a quartic, whose closed-form roots are too delicate for floats. But a
// quartic has at most three turning points and crosses zero at most once between them. So find the
// turning points, take the first stretch over which the sign changes, and close in on the root.
#pragma once

#include "shape/ray.h"

enum {
    TORUS_NEWTON_STEPS = 9,
    TORUS_HALVINGS = 11,
};

// Negative inside. Of the equation's usual forms, this one has small terms near the surface.
LANES_INLINE Floats torus_equation(Vec3s p, float tube) {
    return square(dot(p, p) - 1 - tube * tube) + 4 * (p.y * p.y - tube * tube);
}

// In rising order. They are the roots of the quartic's derivative, which is 4 (t^3 + p t + q).
LANES_INLINE void torus_turning_points(Rays rays, float tube, Floats turns[3]) {
    const Floats p = dot(rays.origin, rays.origin) - 1 - tube * tube + 2 * square(rays.direction.y);
    const Floats q = 2 * rays.origin.y * rays.direction.y;

    // Newton's method, started beyond the outermost root, slides down to it without overshooting.
    Floats outer = splat(1 + tube);
    for (int step = 0; step < TORUS_NEWTON_STEPS; step++) {
        outer =
            (2 * outer * outer * outer + absolute(q)) / max(3 * outer * outer + p, splat(1e-9f));
    }
    outer = with_sign(outer, -q);

    // Dividing that root out leaves a quadratic. If it has no roots, two spare cuts do no harm.
    const Floats spread = square_root(positive(-0.75f * outer * outer - p));
    const Floats low = -outer / 2 - spread;
    const Floats high = -outer / 2 + spread;
    turns[0] = min(outer, low);
    turns[1] = max(low, min(outer, high));
    turns[2] = max(outer, high);
}

// The first crossing after `start`, or FAR, for a ray of unit direction whose origin is its closest
// point to the centre.
LANES_INLINE Floats torus_first_after(Rays rays, float tube, Floats start) {
    const float outside = 1.01f + tube;
    Floats cuts[4];
    torus_turning_points(rays, tube, cuts);
    cuts[3] = splat(outside);

    Floats before = clamp(start, -outside, outside);
    Floats after = before;
    const Mask starts_inside = torus_equation(ray_at(rays, before), tube) < 0;
    Mask found = {0};
    for (int i = 0; i < 4; i++) {
        before = choose(found, before, after);
        after = choose(found, after, max(cuts[i], before));
        found |= (torus_equation(ray_at(rays, after), tube) < 0) ^ starts_inside;
    }
    if (!any(found)) {
        return splat(FAR);
    }

    for (int step = 0; step < TORUS_HALVINGS; step++) {
        const Floats middle = (before + after) / 2;
        const Mask crossed = (torus_equation(ray_at(rays, middle), tube) < 0) ^ starts_inside;
        before = choose(crossed, before, middle);
        after = choose(crossed, middle, after);
    }
    // Over so short a stretch the quartic is a straight line.
    const Floats at_before = torus_equation(ray_at(rays, before), tube);
    const Floats at_after = torus_equation(ray_at(rays, after), tube);
    const Floats root = lerp(before, after, saturate(at_before / (at_before - at_after)));
    return choose(found, root, splat(FAR));
}

// Away from the nearest point of the ring.
LANES_INLINE Facing torus_facing(Vec3s p) {
    return (Facing){.normal = sub(p, normalize((Vec3s){p.x, splat(0), p.z}))};
}
