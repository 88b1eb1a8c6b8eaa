// One term of the lighting equation, drawn in place of the picture.
#pragma once

#include "render/lighting.h"
#include "render/term_colors.h"

LANES_INLINE Rgbs term_of_one_light(const Stage *stage, const Surface *surface, Term term) {
    if (stage->term_lamp < 0) {
        return grey(splat(0));
    }
    const NearLamp *near = &stage->everywhere.lamps[stage->term_lamp];
    const Contribution lit = light_contribution(stage, near, surface, FOR_EXPLANATION);
    const Floats n_dot_l = dot(surface->N, lit.arrival.L);
    switch (term) {
    case TERM_ATTENUATION:
        return grey(lit.arrival.falloff);
    case TERM_CONE:
        return grey(lit.arrival.cone);
    case TERM_SHADOW:
        return grey(lit.shadow);
    default:
        return choose3(n_dot_l < 0, scale(splat3(TERM_NEGATIVE_COLOR), -n_dot_l), grey(n_dot_l));
    }
}

// The diffuse or the specular part of every light. All of a typed formula counts as diffuse.
LANES_INLINE Rgbs term_of_all_lights(const Stage *stage, const Vicinity *vicinity,
                                     const Surface *surface, Term term) {
    Rgbs sum = grey(splat(0));
    for (const NearLamp *near = vicinity->lamps; near < vicinity->lamps + vicinity->count; near++) {
        const Lamp *lamp = near->lamp;
        const Contribution lit = light_contribution(stage, near, surface, FOR_PICTURE);
        const Floats atten = lit.arrival.falloff * lit.arrival.cone * lit.shadow;
        const Rgbs specular = scale(mul(lit.response.specular, splat3(lamp->light)), atten);
        sum = add(sum, term == TERM_SPECULAR ? specular : sub(lit.color, specular));
    }
    return sum;
}

LANES_APART Rgbs term_color(const Stage *stage, const Vicinity *vicinity, const Surface *surface) {
    const Term term = stage->scene->view.term;
    switch (term) {
    case TERM_NORMALS:
        return along(grey(splat(0.5f)), surface->N, splat(0.5f));
    case TERM_AMBIENT:
        return mul(surface->finish.albedo, ambient_light(stage, surface->N));
    case TERM_DIFFUSE:
    case TERM_SPECULAR:
        return term_of_all_lights(stage, vicinity, surface, term);
    default:
        return term_of_one_light(stage, surface, term);
    }
}
