// Where rays meet a solid of any kind.
#pragma once

#include "shape/box.h"
#include "shape/cone.h"
#include "shape/cylinder.h"
#include "shape/plane.h"
#include "shape/solid.h"
#include "shape/sphere.h"
#include "shape/torus.h"

LANES_INLINE Vec3s solid_unit_point(const Solid *solid, Vec3s point) {
    return transform(&solid->to_unit, sub(point, splat3(solid->position)));
}

// The distance along each ray to its first meeting with the solid, or FAR.
LANES_INLINE Floats solid_distance(const Solid *solid, Rays world) {
    Rays rays = {solid_unit_point(solid, world.origin),
                 transform(&solid->to_unit, world.direction)};
    if (solid->kind == SHAPE_PLANE) {
        return plane_distance(rays);
    }

    // Measure from the ray's closest point to the centre, so that numbers stay small and exact
    // however far away the eye is.
    const Floats world_per_unit = 1 / length(rays.direction);
    rays.direction = scale(rays.direction, world_per_unit);
    const Floats start = dot(rays.origin, rays.direction);
    rays.origin = ray_at(rays, -start);
    if (!any(dot(rays.origin, rays.origin) < solid->bound_squared)) {
        return splat(FAR);
    }

    Floats t = splat(FAR);
    switch (solid->kind) {
    case SHAPE_SPHERE:
        t = span_first_after(sphere_span(rays), start);
        break;
    case SHAPE_BOX:
        t = span_first_after(box_span(rays), start);
        break;
    case SHAPE_CYLINDER:
        t = span_first_after(cylinder_span(rays), start);
        break;
    case SHAPE_CONE:
        t = span_first_after(cone_span(rays), start);
        break;
    case SHAPE_TORUS:
        t = torus_first_after(rays, solid->tube, start);
        break;
    case SHAPE_PLANE:
    case SHAPE_MESH:
        break;
    }
    return choose(t < FAR, (t - start) * world_per_unit, splat(FAR));
}

// The outward unit normal, in the world, at a point on the solid.
LANES_INLINE Facing solid_facing(const Solid *solid, Vec3s point) {
    const Vec3s p = solid_unit_point(solid, point);
    Facing facing = plane_facing();
    switch (solid->kind) {
    case SHAPE_SPHERE:
        facing = sphere_facing(p);
        break;
    case SHAPE_BOX:
        facing = box_facing(p, solid->extent);
        break;
    case SHAPE_CYLINDER:
        facing = cylinder_facing(p, solid->extent);
        break;
    case SHAPE_CONE:
        facing = cone_facing(p, solid->extent);
        break;
    case SHAPE_TORUS:
        facing = torus_facing(p);
        break;
    case SHAPE_PLANE:
    case SHAPE_MESH:
        break;
    }
    facing.normal = normalize(transform(&solid->normal_to_world, facing.normal));
    return facing;
}
