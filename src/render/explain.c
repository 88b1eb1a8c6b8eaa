// Fills in a probe: the same point goes into every lane, and the terms are read from the first.
#include "render/kernel.h"
#include "render/trace.h"

static ProbeLight explain_light(const Stage *stage, const Lamp *lamp, const Surface *surface) {
    const Contribution lit = light_contribution(stage, lamp, surface, FOR_EXPLANATION);
    const Vec3s L = lit.arrival.L;
    return (ProbeLight){
        .lamp = lamp,
        .L = lane3(L, 0),
        .H = lane3(normalize(add(L, surface->V)), 0),
        .R = lane3(reflect(negate(L), surface->N), 0),
        .n_dot_l = dot(surface->N, L)[0],
        .angle = degrees(arctangent(length(cross(surface->N, L)), dot(surface->N, L))[0]),
        .distance = lamp->type == LIGHT_DIRECTIONAL ? INFINITY : lit.arrival.distance[0],
        .falloff = lit.arrival.falloff[0],
        .cone = lit.arrival.cone[0],
        .shadow = lit.shadow[0],
        .blocker = lit.blocker[0],
        .diffuse = lit.response.diffuse[0],
        .specular = lane3(lit.response.specular, 0),
        .color = lane3(lit.color, 0),
    };
}

static void explain_surface(const Stage *stage, const Surface *surface, float pixel_angle,
                            Probe *probe) {
    probe->on_surface = true;
    probe->P = lane3(surface->P, 0);
    probe->N = lane3(surface->N, 0);
    probe->V = lane3(surface->V, 0);
    probe->albedo = lane3(surface->finish.albedo, 0);
    probe->ambient = lane3(ambient_light(stage, surface->N), 0);
    probe->light_count = stage->lamp_count;
    for (int i = 0; i < stage->lamp_count; i++) {
        probe->lights[i] = explain_light(stage, &stage->lamps[i], surface);
    }
    probe->reflectivity = surface->finish.reflectivity[0];
    probe->mirrored = lane3(mirrored(stage, surface, pixel_angle), 0);
    probe->linear = lane3(surface_color(stage, surface, pixel_angle), 0);
}

static Surface first_surface(const Stage *stage, Vec3 origin, Vec3 direction) {
    const Rays rays = {splat3(origin), splat3(direction)};
    return surface_at(stage, rays, nearest_hits(stage, rays, every_lane()), 0);
}

void LANES_NAME(explain_ray)(const Stage *stage, Vec3 origin, Vec3 direction, float pixel_angle,
                             Probe *probe) {
    const Surface surface = first_surface(stage, origin, direction);
    if (any(surface.exists)) {
        probe->object = surface.solid[0];
        explain_surface(stage, &surface, pixel_angle, probe);
    } else {
        probe->linear = lane3(backdrop(stage, splat3(direction), pixel_angle), 0);
    }
}

// A point typed to three decimals lies only nearly on its object. That object must still count as
// its own, and must not shadow it.
static void settle_on_solid(const Stage *stage, Surface *surface) {
    const float tolerance = 2e-3f;
    const Vec3 P = lane3(surface->P, 0);
    const Vec3 N = lane3(surface->N, 0);
    const Surface below = first_surface(stage, vec3_along(P, N, tolerance), vec3_scale(N, -1));
    const float gap = vec3_length(vec3_sub(lane3(below.P, 0), P));
    if (any(below.exists) && gap < tolerance) {
        surface->solid = below.solid;
        surface->from_inside = below.from_inside;
        surface->clearance += gap;
    }
}

void LANES_NAME(explain_point)(const Stage *stage, ProbePoint point, Probe *probe) {
    Surface surface = {
        .exists = every_lane(),
        .solid = splat_int(NO_SOLID),
        .P = splat3(point.position),
        .N = normalize(splat3(point.normal)),
        .V = normalize(splat3(vec3_sub(point.eye, point.position))),
        .clearance = ray_clearance(splat3(point.position), splat(1)),
        .finish = {.albedo = grey(splat(1)), .shininess = splat(1), .roughness = splat(1)},
    };
    settle_on_solid(stage, &surface);
    if (point.object != NO_OBJECT) {
        const Material *material = &scene_object(stage->scene, point.object)->material;
        finish_lanes(&surface.finish, every_lane(), material,
                     albedo_at(&stage->solids[point.object], material, surface.P, surface.N,
                               surface.V, splat(0)));
    }
    probe->object = point.object;
    explain_surface(stage, &surface, 0.01f, probe);
}
