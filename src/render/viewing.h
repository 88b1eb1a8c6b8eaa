// One look at a stage: what is common to all of its rays.
#pragma once

#include "render/site_cache.h"
#include "render/stage.h"

typedef struct {
    const Stage *stage;
    Vec3 eye;
    float pixel_angle; // sizes the sun, moon and stars
    SiteCache *sites;  // where lighting is evaluated by face or by vertex
} Viewing;

static inline Viewing viewing_from(const Stage *stage, Vec3 eye, float pixel_angle,
                                   SiteCache *sites) {
    const bool by_pixel = stage->scene->shading.evaluate == EVALUATE_PIXEL;
    return (Viewing){stage, eye, pixel_angle, by_pixel ? NULL : sites};
}
