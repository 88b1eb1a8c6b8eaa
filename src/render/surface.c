#include "render/surface.h"

#include "shading/checker.h"
#include "shape/facets.h"

// What a solid is like at a point, whichever side it is seen from.
typedef struct {
    Vec3s normal;
    Vec3s outward;
    Ints face;
    Rgbs color;
} Skin;

static void skin_of_triangles(const Solid *solid, const Material *material, const Surface *surface,
                              Mask lanes, Skin *skin) {
    Facets facets;
    facets_at(solid, &surface->P, surface->triangle, lanes, &facets);
    const Corner *c = facets.corners;
    const Vec3s smooth = facets_blend(&facets, c[0].normal, c[1].normal, c[2].normal);
    const Vec3s agreeing = negate_where(dot(smooth, facets.normal) < 0, smooth);
    skin->normal = normalize(transform(&solid->normal_to_world, agreeing));
    skin->outward = facets_world_normal(solid, &facets);
    // Taken as a point, a normal lies nearest to the face of the primitive that it belongs to.
    skin->face = primitive_facing(solid->kind, &smooth, vec3(1, 1, 1)).face;
    skin->color = surface_has_own_colors(solid, material)
                      ? facets_blend(&facets, c[0].color, c[1].color, c[2].color)
                      : splat3(material->color);
}

LANES_INLINE Skin skin_at(const Solid *solid, const Material *material, const Surface *surface,
                          Mask lanes) {
    if (solid->mesh != NULL) {
        Skin skin;
        skin_of_triangles(solid, material, surface, lanes, &skin);
        return skin;
    }
    const Facing facing = solid_facing(solid, surface->P);
    return (Skin){facing.normal, facing.normal, facing.face, splat3(material->color)};
}

// `pixel_size` is the width in the world of what one ray stands for. A slanted surface stretches
// it.
static Floats pattern_at(const Solid *solid, const Material *material, const Surface *surface,
                         Floats pixel_size) {
    const Floats squares = splat(1 / material->pattern_size);
    const Vec3s p = transform(&solid->to_unrotated, sub(surface->P, splat3(solid->position)));
    const Vec3s n = transform(&solid->to_unrotated, surface->N);
    const Vec3s v = transform(&solid->to_unrotated, surface->V);
    const Vec3s slant = sub(scale(v, 1 / max(absolute(dot(n, v)), splat(1e-4f))), n);
    const Vec3s stretch = {square_root(positive(1 - n.x * n.x) + slant.x * slant.x),
                           square_root(positive(1 - n.y * n.y) + slant.y * slant.y),
                           square_root(positive(1 - n.z * n.z) + slant.z * slant.z)};
    return checker(scale(p, squares), scale(stretch, pixel_size * squares));
}

LANES_INLINE void put_material(Surface *surface, Mask lanes, const Solid *solid,
                               const Material *material, Rgbs color, Floats pixel_size) {
    Floats patterned = splat(0);
    if (material->pattern != PATTERN_SOLID) {
        patterned = pattern_at(solid, material, surface, pixel_size);
        color = lerp3(color, splat3(material->pattern_color), patterned);
    }
    Finish *finish = &surface->finish;
    surface->patterned = choose(lanes, patterned, surface->patterned);
    finish->albedo = choose3(lanes, color, finish->albedo);
    finish->specular = choose(lanes, splat(material->specular), finish->specular);
    finish->shininess = choose(lanes, splat(material->shininess), finish->shininess);
    finish->roughness = choose(lanes, splat(material->roughness), finish->roughness);
    finish->metallic = choose(lanes, splat(material->metallic), finish->metallic);
    finish->reflectivity = choose(lanes, splat(material->reflectivity), finish->reflectivity);
}

// Describes one solid in the lanes to `fill`, which include the `lanes` that hit it.
LANES_INLINE void put_solid(Surface *surface, Mask fill, Mask lanes, const Stage *stage, int index,
                            Floats clearance, Floats pixel_size) {
    const Solid *solid = &stage->world.solids[index];
    const Material *material = &scene_object(stage->scene, index)->material;
    const Skin skin = skin_at(solid, material, surface, lanes);
    const Mask inside = dot(skin.outward, surface->V) < 0;
    // A file's faces may be wound either way, so its inside is whichever side is not being seen.
    const Mask from_inside = solid->kind == SHAPE_MESH ? (Mask){0} : inside;
    surface->from_inside = choose_ints(fill, from_inside, surface->from_inside);
    surface->N = choose3(fill, negate_where(inside, skin.normal), surface->N);
    surface->away = choose3(fill, negate_where(inside, skin.outward), surface->away);
    surface->face = choose_ints(fill, skin.face, surface->face);
    surface->clearance = choose(fill, clearance + solid->rounding, surface->clearance);
    put_material(surface, fill, solid, material, skin.color, pixel_size);
}

void surface_at(const Stage *stage, const Rays *rays, const Hits *hits, float blur_angle,
                Surface *surface) {
    Mask waiting = hits->solid != NO_SOLID;
    const Floats distance = only(waiting, hits->distance);
    surface->exists = waiting;
    surface->solid = hits->solid;
    surface->triangle = hits->triangle;
    surface->P = ray_at(*rays, distance);
    surface->V = negate(rays->direction);
    surface->at_vertices = false;

    const Floats clearance = ray_clearance(surface->P, distance);
    Mask lanes;
    // The first solid, which is mostly the only one, fills every lane and so needs no blending.
    const int first = next_group(hits->solid, &waiting, &lanes);
    put_solid(surface, every_lane(), lanes, stage, first, clearance, distance * blur_angle);
    while (any(waiting)) {
        const int next = next_group(hits->solid, &waiting, &lanes);
        put_solid(surface, lanes, lanes, stage, next, clearance, distance * blur_angle);
    }
}

void surface_dress(const Stage *stage, int object, Surface *surface) {
    const Material *material = &scene_object(stage->scene, object)->material;
    put_material(surface, every_lane(), &stage->world.solids[object], material,
                 splat3(material->color), splat(0));
}
