#include "render/culling.h"

void cull_for_camera(const World *world, const Lens *lens, Vec3 corner, Vec3 opposite,
                     Shortlist *shortlist) {
    Bounds directions = bounds_empty();
    for (int i = 0; i < 4; i++) {
        const Vec3 level = vec3_along(lens->forward, lens->right, i < 2 ? corner.x : opposite.x);
        directions =
            bounds_include(directions, vec3_along(level, lens->up, i % 2 ? corner.y : opposite.y));
    }
    const Beam beam = beam_new((Bounds){lens->eye, lens->eye}, directions, FAR);
    shortlist_for_beam(world, &beam, shortlist);
}

static void list_blockers(const Stage *stage, const Lamp *lamp, Vec3 eye, Bounds seen,
                          Shortlist *blockers) {
    const Vec3 L = vec3_scale(lamp->axis, -1);
    const bool is_far = lamp->type == LIGHT_DIRECTIONAL;
    const Bounds source = is_far ? (Bounds){vec3_scale(L, FAR), vec3_scale(L, FAR)} : lamp->bounds;
    const Beam beam = is_far ? beam_new(seen, (Bounds){L, L}, FAR) : beam_between(seen, source);
    shortlist_for_beam(&stage->world, &beam, blockers);
    // All that the eye sees is on its own side of a plane, which so cannot hide a lamp on that
    // side. Without its bias, though, a plane shadows itself.
    blockers->with_planes =
        stage->scene->shading.shadow_bias < 1 || world_planes_part(&stage->world, eye, source);
}

void cull_for_lighting(const Stage *stage, Vec3 eye, Bounds seen, Vicinity *vicinity) {
    const Shading *shading = &stage->scene->shading;
    // Shadow rays start a little off their surfaces.
    const float lift = 4e-5f * (bounds_magnitude(seen) + vec3_length(eye)) + stage->world.rounding;
    const Bounds starts = bounds_widen(seen, lift * greater(shading->shadow_bias, 1));
    const bool lights_everywhere = stage_lights_everywhere(stage);
    vicinity->count = 0;
    for (const Lamp *lamp = stage->lamps; lamp < stage->lamps + stage->lamp_count; lamp++) {
        if (lights_everywhere || lamp_may_reach(lamp, starts)) {
            NearLamp *near = &vicinity->lamps[vicinity->count++];
            near->lamp = lamp;
            if (shading->shadows) {
                list_blockers(stage, lamp, eye, starts, &near->blockers);
            }
        }
    }
}
