// Fills in a probe: the same point goes into every lane, and the terms are read from the first.
#include "render/explain.h"

#include "render/lighting.h"
#include "render/sites.h"
#include "render/trace.h"

static ProbeLight explain_light(const Stage *stage, const NearLamp *near, const Surface *surface) {
    const Contribution lit = light_contribution(stage, near, surface, FOR_EXPLANATION);
    const Vec3s L = lit.arrival.L;
    return (ProbeLight){
        .lamp = near->lamp,
        .L = lane3(L, 0),
        .H = lane3(normalize(add(L, surface->V)), 0),
        .R = lane3(reflect(negate(L), surface->N), 0),
        .n_dot_l = dot(surface->N, L)[0],
        .angle = degrees(arctangent(length(cross(surface->N, L)), dot(surface->N, L))[0]),
        .distance = near->lamp->type == LIGHT_DIRECTIONAL ? INFINITY : lit.arrival.distance[0],
        .falloff = lit.arrival.falloff[0],
        .cone = lit.arrival.cone[0],
        .shadow = lit.shadow[0],
        .blocker = lit.blocker[0],
        .diffuse = lit.response.diffuse[0],
        .specular = lane3(lit.response.specular, 0),
        .color = lane3(lit.color, 0),
    };
}

static void blend_light(ProbeLight *sum, const ProbeLight *part, float weight) {
    sum->n_dot_l += weight * part->n_dot_l;
    sum->falloff += weight * part->falloff;
    sum->cone += weight * part->cone;
    sum->shadow += weight * part->shadow;
    sum->blocker = part->blocker != NO_OBJECT ? part->blocker : sum->blocker;
    sum->diffuse += weight * part->diffuse;
    sum->specular = vec3_along(sum->specular, part->specular, weight);
    sum->color = vec3_along(sum->color, part->color, weight);
}

// Directions are those at `where`. Every other term is blended from the sites as the colour is.
static void explain_sites(const Stage *stage, const Surface *where, const Site *sites, int count,
                          Probe *probe) {
    probe->P = lane3(where->P, 0);
    probe->N = lane3(where->N, 0);
    probe->V = lane3(where->V, 0);
    probe->light_count = stage->lamp_count;
    for (int i = 0; i < stage->lamp_count; i++) {
        const NearLamp *near = &stage->everywhere.lamps[i];
        const ProbeLight there = explain_light(stage, near, where);
        ProbeLight sum = {there.lamp,
                          there.L,
                          there.H,
                          there.R,
                          .angle = there.angle,
                          .distance = there.distance,
                          .blocker = NO_OBJECT};
        for (const Site *site = sites; site < sites + count; site++) {
            if (site->weight[0] > 0) {
                const ProbeLight part =
                    where == &site->surface ? there : explain_light(stage, near, &site->surface);
                blend_light(&sum, &part, site->weight[0]);
            }
        }
        probe->lights[i] = sum;
    }
    for (const Site *site = sites; site < sites + count; site++) {
        const Surface *surface = &site->surface;
        const float weight = site->weight[0];
        const Rgb lit = lane3(point_color(stage, &stage->everywhere, surface), 0);
        probe->albedo = vec3_along(probe->albedo, lane3(surface->finish.albedo, 0), weight);
        probe->ambient =
            vec3_along(probe->ambient, lane3(ambient_light(stage, surface->N), 0), weight);
        probe->linear = vec3_along(probe->linear, lit, weight);
    }
}

static void list_corners(const Site *sites, int count, Probe *probe) {
    for (int k = 0; k < count; k++) {
        ProbeCorner *corner = &probe->corners[k % 3];
        corner->P = lane3(sites[k].surface.P, 0);
        corner->N = lane3(sites[k].surface.N, 0);
        corner->weight += sites[k].weight[0];
    }
}

static void explain_surface(const Viewing *viewing, const Surface *surface, bool by_sites,
                            Probe *probe) {
    // The probe explains the picture, even while one term is being viewed in its place.
    Stage stage = *viewing->stage;
    stage.shows_picture = true;
    const Viewing of_picture = {&stage, viewing->eye, viewing->pixel_angle, viewing->sites};

    Site sites[MOST_SITES];
    sites[0] = (Site){*surface, splat(1)};
    const int count = by_sites ? sites_of(&stage, viewing->eye, surface, every_lane(), sites) : 1;
    probe->on_surface = true;
    probe->evaluate = by_sites ? stage.scene->shading.evaluate : EVALUATE_PIXEL;
    if (probe->evaluate == EVALUATE_VERTEX) {
        list_corners(sites, count, probe);
    }
    explain_sites(&stage, probe->evaluate == EVALUATE_VERTEX ? surface : &sites[0].surface, sites,
                  count, probe);
    probe->reflectivity = surface->finish.reflectivity[0];
    probe->mirrored = lane3(mirrored_color(&of_picture, surface), 0);
    probe->linear = vec3_lerp(probe->linear, probe->mirrored, probe->reflectivity);
}

// False if the ray meets nothing.
static bool first_surface(const Stage *stage, Vec3 origin, Vec3 direction, Surface *surface) {
    const Rays rays = {splat3(origin), splat3(direction)};
    const Hits hits = nearest_hits(&stage->world, &stage->world.everything, rays, every_lane());
    if (hits.solid[0] != NO_SOLID) {
        surface_at(stage, &rays, &hits, 0, surface);
    }
    return hits.solid[0] != NO_SOLID;
}

void LANES_NAME(explain_ray)(const Viewing *viewing, Vec3 direction, Probe *probe) {
    Surface surface;
    if (first_surface(viewing->stage, viewing->eye, direction, &surface)) {
        probe->object = surface.solid[0];
        explain_surface(viewing, &surface, sites_apply(viewing->stage, probe->object), probe);
    } else {
        const Vec3s directions = splat3(direction);
        probe->linear = lane3(backdrop(viewing, &directions), 0);
    }
}

// A point typed to three decimals lies only nearly on its object. That object must still count as
// its own, and must not shadow it.
static void settle_on_solid(const Stage *stage, Surface *surface) {
    const float tolerance = 2e-3f;
    const Vec3 P = lane3(surface->P, 0);
    const Vec3 N = lane3(surface->N, 0);
    Surface below;
    if (!first_surface(stage, vec3_along(P, N, tolerance), vec3_scale(N, -1), &below)) {
        return;
    }
    const float gap = vec3_length(vec3_sub(lane3(below.P, 0), P));
    if (gap < tolerance) {
        surface->solid = below.solid;
        surface->from_inside = below.from_inside;
        surface->clearance += gap;
    }
}

void LANES_NAME(explain_point)(const Viewing *viewing, ProbePoint point, Probe *probe) {
    Surface surface = {
        .exists = every_lane(),
        .solid = splat_int(NO_SOLID),
        .P = splat3(point.position),
        .N = normalize(splat3(point.normal)),
        .V = normalize(splat3(vec3_sub(point.eye, point.position))),
        .away = normalize(splat3(point.normal)),
        .clearance = ray_clearance(splat3(point.position), splat(1)),
        .finish = {.albedo = grey(splat(1)), .shininess = splat(1), .roughness = splat(1)},
    };
    settle_on_solid(viewing->stage, &surface);
    if (point.object != NO_OBJECT) {
        surface_dress(viewing->stage, point.object, &surface);
    }
    probe->object = point.object;
    explain_surface(viewing, &surface, false, probe);
}
