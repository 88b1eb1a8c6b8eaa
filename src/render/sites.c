#include "render/sites.h"

#include "render/trace.h"
#include "shape/facets.h"

// Moves a copy of the pixels' surface to a point of their triangles.
static void place_site(Site *site, const Solid *solid, Vec3 eye, Corner corner, Vec3s N) {
    Surface *surface = &site->surface;
    surface->P = add(transform(&solid->to_world, corner.position), splat3(solid->position));
    surface->N = N;
    surface->away = N;
    const Vec3s to_eye = sub(splat3(eye), surface->P);
    surface->V = normalize(to_eye);
    surface->clearance = ray_clearance(surface->P, length(to_eye)) + solid->rounding;
    surface->finish.albedo = corner.color;
}

static Corner centre_of(const Facets *facets) {
    const Corner *c = facets->corners;
    const Floats third = splat(1.0f / 3);
    return (Corner){
        .vertex = facets->triangle,
        .position = scale(add(add(c[0].position, c[1].position), c[2].position), third),
        .normal = facets->normal,
        .color = scale(add(add(c[0].color, c[1].color), c[2].color), third),
    };
}

int sites_of(const Stage *stage, Vec3 eye, const Surface *pixels, Mask lanes,
             Site sites[MOST_SITES]) {
    const int index = pixels->solid[first_lane(lanes)];
    const Solid *solid = &stage->world.solids[index];
    const Material *material = &scene_object(stage->scene, index)->material;
    const bool at_vertices = stage->scene->shading.evaluate == EVALUATE_VERTEX;
    Facets facets;
    facets_at(solid, &pixels->P, pixels->triangle, lanes, &facets);
    const Mask from_behind = dot(facets_world_normal(solid, &facets), pixels->away) < 0;

    const int count = at_vertices ? 3 : 1;
    for (int k = 0; k < count; k++) {
        Corner corner = at_vertices ? facets.corners[k] : centre_of(&facets);
        if (!surface_has_own_colors(solid, material)) {
            corner.color = splat3(material->color);
        }
        // The two sides of a vertex are lit apart.
        const Mask reversed = from_behind ^ (dot(corner.normal, facets.normal) < 0);
        const Vec3s N = normalize(transform(&solid->normal_to_world, corner.normal));
        sites[k].weight = at_vertices ? facets.weights[k] : splat(1);
        sites[k].name = 4 * corner.vertex + (reversed & 2);
        sites[k].is_repeat = false;
        sites[k].surface = *pixels;
        sites[k].surface.exists = lanes;
        sites[k].surface.at_vertices = at_vertices;
        place_site(&sites[k], solid, eye, corner, negate_where(reversed, N));
        if (!at_vertices) {
            sites[k].surface.away = pixels->away;
        }
    }
    if (material->pattern == PATTERN_SOLID) {
        return count;
    }
    for (int k = 0; k < count; k++) {
        Site *repeat = &sites[count + k];
        *repeat =
            (Site){sites[k].surface, sites[k].weight * pixels->patterned, sites[k].name + 1, true};
        repeat->surface.finish.albedo = splat3(material->pattern_color);
        sites[k].weight -= repeat->weight;
    }
    return 2 * count;
}

// Lights the site in those of its lanes that are not yet in the cache.
static Rgbs site_color(const Viewing *viewing, int solid, Site *site) {
    SiteCache *cache = viewing->sites;
    Rgbs color = grey(splat(0));
    Mask unlit = {0};
    for (Mask waiting = site->surface.exists, lanes; any(waiting);) {
        const Rgb *known =
            site_cache_find(cache, (SiteKey){solid, next_group(site->name, &waiting, &lanes)});
        if (known != NULL) {
            color = choose3(lanes, splat3(*known), color);
        } else {
            unlit |= lanes;
        }
    }
    if (!any(unlit)) {
        return color;
    }
    site->surface.exists = unlit;
    const Rgbs lit = point_color(viewing->stage, &viewing->stage->everywhere, &site->surface);
    for (Mask waiting = unlit, lanes; any(waiting);) {
        const SiteKey key = {solid, next_group(site->name, &waiting, &lanes)};
        site_cache_add(cache, key, lane3(lit, first_lane(lanes)));
        cache->evaluations += !site->is_repeat;
    }
    return choose3(unlit, lit, color);
}

static Rgbs solid_color(const Viewing *viewing, const Surface *pixels, int solid, Mask lanes) {
    const Stage *stage = viewing->stage;
    if (!sites_apply(stage, solid)) {
        viewing->sites->evaluations += __builtin_popcount(mask_bits(lanes));
        return point_color(stage, &stage->everywhere, pixels);
    }
    Site sites[MOST_SITES];
    const int count = sites_of(stage, viewing->eye, pixels, lanes, sites);
    Rgbs sum = grey(splat(0));
    for (int k = 0; k < count; k++) {
        sum = along(sum, site_color(viewing, solid, &sites[k]), sites[k].weight);
    }
    return sum;
}

Rgbs sites_color(const Viewing *viewing, const Surface *pixels) {
    Rgbs color = grey(splat(0));
    g_mutex_lock(&viewing->sites->lock);
    for (Mask waiting = pixels->exists, lanes; any(waiting);) {
        const int solid = next_group(pixels->solid, &waiting, &lanes);
        color = choose3(lanes, solid_color(viewing, pixels, solid, lanes), color);
    }
    g_mutex_unlock(&viewing->sites->lock);
    return color;
}
