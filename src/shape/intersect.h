// Where rays meet a solid of any kind.
#pragma once

#include "shape/plane.h"
#include "shape/solid.h"
#include "shape/sphere.h"

typedef struct {
    Floats distance; // FAR, or at least no less than the ray's reach, where there is none
    Ints triangle;   // of a mesh
} Meeting;

// A shadow ray is content with any meeting, and so finishes sooner.
typedef enum {
    WANT_NEAREST,
    WANT_ANY,
} Want;

#define mesh_meet LANES_NAME(mesh_meet)
#define primitive_distance LANES_NAME(primitive_distance)
#define primitive_facing LANES_NAME(primitive_facing)

// These take rays and points in the solid's own space. Some ray must have a positive reach.
Meeting mesh_meet(const Mesh *mesh, const Rays *rays, Floats reach, Want want);
Floats primitive_distance(const Solid *solid, const Rays *own, Floats reach, Want want);
Facing primitive_facing(ShapeKind kind, const Vec3s *point, Vec3 extent);

LANES_INLINE Vec3s solid_unit_point(const Solid *solid, Vec3s point) {
    return transform(&solid->to_unit, sub(point, splat3(solid->position)));
}

// The direction is not made unit again, so distances along the ray stay those of the world.
LANES_INLINE Rays solid_unit_rays(const Solid *solid, Rays rays) {
    return (Rays){solid_unit_point(solid, rays.origin), transform(&solid->to_unit, rays.direction)};
}

// For any solid but a plane. Rays have unit directions, and one that is done has a negative reach.
// False, with no `meeting`, if all pass wide of the sphere that holds the solid, as most do.
LANES_INLINE bool solid_meet(const Solid *solid, Rays rays, Floats reach, Want want,
                             Meeting *meeting) {
    const Passing passing = sphere_passing(solid->centre, solid->radius, rays);
    const Mask near = (passing.half_chord_squared > 0) & (passing.closest > -solid->radius) &
                      (positive(passing.closest - solid->radius) < reach);
    if (!any(near)) {
        return false;
    }
    if (solid->is_round) {
        *meeting = (Meeting){span_first_after(sphere_span(passing), splat(0))};
        return true;
    }
    const Rays own = solid_unit_rays(solid, rays);
    reach = choose(near, reach, splat(-1));
    *meeting = solid->mesh != NULL ? mesh_meet(solid->mesh, &own, reach, want)
                                   : (Meeting){primitive_distance(solid, &own, reach, want)};
    return true;
}

// The outward unit normal, in the world, at a point on an exact primitive.
LANES_INLINE Facing solid_facing(const Solid *solid, Vec3s point) {
    if (solid->is_round) {
        return (Facing){normalize(sub(point, splat3(solid->centre)))};
    }
    if (solid->kind == SHAPE_PLANE) {
        return (Facing){splat3(solid->up)};
    }
    const Vec3s own = solid_unit_point(solid, point);
    Facing facing = primitive_facing(solid->kind, &own, solid->extent);
    facing.normal = normalize(transform(&solid->normal_to_world, facing.normal));
    return facing;
}
