// Shadows: is anything between a point and a light?
#pragma once

#include "light/arrival.h"
#include "render/surface.h"

// Every point that faces away from a light is behind its own object, so a plain shadow ray would
// cancel half-Lambert's wrap. Such a ray passes freely until it first leaves that object: this
// moves its start there, and takes the way that it went off its `reach`.
LANES_INLINE void shadow_leave_own_solid(const Stage *stage, const Surface *surface, Mask inside,
                                         Rays *rays, Floats *reach) {
    for (Mask waiting = inside, lanes; any(waiting);) {
        const Solid *own = &stage->solids[next_solid(surface->solid, &waiting, &lanes)];
        const Floats through = solid_distance(own, *rays);
        lanes &= through < FAR; // a plane has no inside
        const Vec3s exit = ray_at(*rays, only(lanes, through));
        const Vec3s outside = along(exit, solid_facing(own, exit).normal, 2 * surface->clearance);
        rays->origin = choose3(lanes, outside, rays->origin);
        *reach -= only(lanes, through);
    }
}

// The solid that keeps this light from each point, or NO_SOLID.
LANES_INLINE Ints shadow_blockers(const Stage *stage, const Surface *surface, Arrival arrival,
                                  Mask active) {
    const Shading *shading = &stage->scene->shading;
    if (!shading->shadows || !any(active)) {
        return splat_int(NO_SOLID);
    }
    const Mask faces_away = dot(surface->N, arrival.L) <= 0;
    const Floats lift = surface->clearance * shading->shadow_bias;
    Rays rays = {along(surface->P, surface->N, choose(faces_away, -lift, lift)), arrival.L};
    // Stop just short, so that a lamp set into a wall or a ceiling is not blocked by it.
    Floats reach = arrival.distance * 0.9999f - surface->clearance;

    const Mask inside = active & faces_away & ~surface->from_inside & (surface->solid != NO_SOLID);
    shadow_leave_own_solid(stage, surface, inside, &rays, &reach);
    return any_hits(stage, rays, reach, active);
}

// 1 when fully lit. `blocked` is the share of the light that is hidden.
LANES_INLINE Floats shadow_factor(const Lamp *lamp, Floats blocked) {
    return 1 - lamp->shadow_strength * blocked;
}
