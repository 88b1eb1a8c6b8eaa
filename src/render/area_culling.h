// An area light sends many shadow rays from each point, so it pays to ask first which solids any of
// a packet's rays could meet. This saves time and changes nothing.
#pragma once

#include "render/shadow.h"

// All of a point's rays lie in the cone from it to the sphere that holds the lamp.
LANES_INLINE Mask area_may_be_hidden(const Lamp *lamp, Arrival centre, Vec3s to_solid,
                                     Floats solid_radius) {
    const float lamp_radius = vec3_length(vec3_add(lamp->half_width, lamp->half_height));
    const Floats widening = lamp_radius / (centre.distance - lamp_radius);
    const Floats far_side = dot(to_solid, centre.L) + solid_radius;
    const Mask in_cone = length(cross(to_solid, centre.L)) < solid_radius + far_side * widening;
    return (in_cone & (far_side > 0)) | (centre.distance <= lamp_radius);
}

LANES_INLINE Shortlist area_blockers(const Stage *stage, const NearLamp *near,
                                     const Surface *surface, Arrival centre) {
    const Shading *shading = &stage->scene->shading;
    if (!shadow_is_possible(shading, &near->blockers)) {
        return (Shortlist){0};
    }
    // The rays start no further than this from their points.
    const Floats lift = only(surface->exists, surface->clearance * (2 + 9 * shading->shadow_bias));
    Shortlist wide = near->blockers;
    if (wide.too_many) {
        const Bounds points = bounds_of_lanes(surface->P, surface->exists);
        const Bounds starts = bounds_widen(points, -least_of_lanes(-lift)[0]);
        const Beam beam = beam_between(starts, near->lamp->bounds);
        shortlist_for_beam(&stage->world, &beam, &wide);
    }
    const Ints leaving = shadow_leaving(shading, surface);
    Shortlist narrow = {near->blockers.with_planes, wide.too_many};
    for (int i = 0; i < wide.count; i++) {
        const Solid *solid = &stage->world.solids[wide.solids[i]];
        const Vec3s to_solid = sub(splat3(solid->centre), surface->P);
        const Mask hides =
            area_may_be_hidden(near->lamp, centre, to_solid, 1.001f * solid->radius + lift);
        const Mask is_left = solid->is_convex ? leaving == wide.solids[i] : (Mask){0};
        if (any(surface->exists & hides & ~is_left)) {
            narrow.solids[narrow.count++] = wide.solids[i];
        }
    }
    return narrow;
}
