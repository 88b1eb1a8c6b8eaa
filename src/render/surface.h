// What rays meet: the nearest solid, and the point, normal and material there.
#pragma once

#include "render/image.h"
#include "render/stage.h"
#include "shading/checker.h"
#include "shading/response.h"
#include "shape/intersect.h"

enum {
    NO_SOLID = -1,
};

typedef struct {
    Floats distance;
    Ints solid; // or NO_SOLID
} Hits;

typedef struct {
    Mask exists;
    Ints solid;
    Ints face;
    Mask from_inside;
    Vec3s P;
    Vec3s N; // on the side that the ray came from
    Vec3s V;
    Floats clearance; // how far off the surface the next ray must start
    Finish finish;
} Surface;

LANES_INLINE Hits nearest_hits(const Stage *stage, Rays rays, Mask active) {
    Hits hits = {splat(FAR), splat_int(NO_SOLID)};
    for (int i = 0; i < stage->solid_count; i++) {
        const Floats distance = solid_distance(&stage->solids[i], rays);
        const Mask nearer = active & (distance < hits.distance);
        hits.distance = choose(nearer, distance, hits.distance);
        hits.solid = choose_ints(nearer, splat_int(i), hits.solid);
    }
    return hits;
}

// A solid that each ray meets within `reach`, not always the nearest, or NO_SOLID.
LANES_INLINE Ints any_hits(const Stage *stage, Rays rays, Floats reach, Mask active) {
    Ints solid = splat_int(NO_SOLID);
    for (int i = 0; i < stage->solid_count && any(active); i++) {
        const Mask met = active & (solid_distance(&stage->solids[i], rays) < reach);
        solid = choose_ints(met, splat_int(i), solid);
        active &= ~met;
    }
    return solid;
}

// Neighbouring rays mostly meet the same solid, so a packet is dealt with one solid at a time. This
// picks the next, and moves its lanes from `waiting` to `lanes`.
LANES_INLINE int next_solid(Ints solids, Mask *waiting, Mask *lanes) {
    const int solid = solids[first_lane(*waiting)];
    *lanes = *waiting & (solids == solid);
    *waiting &= ~*lanes;
    return solid;
}

// `pixel_size` is the width in the world of what one ray stands for. A slanted surface stretches
// it.
LANES_INLINE Rgbs albedo_at(const Solid *solid, const Material *material, Vec3s P, Vec3s N, Vec3s V,
                            Floats pixel_size) {
    if (material->pattern == PATTERN_SOLID) {
        return splat3(material->color);
    }
    const Floats squares = splat(1 / material->pattern_size);
    const Vec3s p = transform(&solid->to_unrotated, sub(P, splat3(solid->position)));
    const Vec3s n = transform(&solid->to_unrotated, N);
    const Vec3s v = transform(&solid->to_unrotated, V);
    const Vec3s slant = sub(scale(v, 1 / max(absolute(dot(n, v)), splat(1e-4f))), n);
    const Vec3s stretch = {square_root(positive(1 - n.x * n.x) + slant.x * slant.x),
                           square_root(positive(1 - n.y * n.y) + slant.y * slant.y),
                           square_root(positive(1 - n.z * n.z) + slant.z * slant.z)};
    const Floats other = checker(scale(p, squares), scale(stretch, pixel_size * squares));
    return lerp3(splat3(material->color), splat3(material->pattern_color), other);
}

LANES_INLINE void finish_lanes(Finish *finish, Mask lanes, const Material *material, Rgbs albedo) {
    finish->albedo = choose3(lanes, albedo, finish->albedo);
    finish->specular = choose(lanes, splat(material->specular), finish->specular);
    finish->shininess = choose(lanes, splat(material->shininess), finish->shininess);
    finish->roughness = choose(lanes, splat(material->roughness), finish->roughness);
    finish->metallic = choose(lanes, splat(material->metallic), finish->metallic);
    finish->reflectivity = choose(lanes, splat(material->reflectivity), finish->reflectivity);
}

LANES_INLINE Surface surface_at(const Stage *stage, Rays rays, Hits hits, float blur_angle) {
    const Mask exists = hits.solid != NO_SOLID;
    const Floats distance = only(exists, hits.distance);
    Surface surface = {
        .exists = exists,
        .solid = hits.solid,
        .P = ray_at(rays, distance),
        .V = negate(rays.direction),
    };
    surface.clearance = ray_clearance(surface.P, distance);

    for (Mask waiting = exists, lanes; any(waiting);) {
        const int index = next_solid(hits.solid, &waiting, &lanes);
        const Solid *solid = &stage->solids[index];
        const Material *material = &scene_object(stage->scene, index)->material;
        const Facing facing = solid_facing(solid, surface.P);
        const Mask from_inside = dot(facing.normal, surface.V) < 0;
        const Vec3s N = choose3(from_inside, negate(facing.normal), facing.normal);
        surface.from_inside |= lanes & from_inside;
        surface.N = choose3(lanes, N, surface.N);
        surface.face |= lanes & facing.face;
        finish_lanes(&surface.finish, lanes, material,
                     albedo_at(solid, material, surface.P, N, surface.V, distance * blur_angle));
    }
    return surface;
}
