// The colour that a ray brings back, by way of any mirrors.
#pragma once

#include "render/lighting.h"

LANES_INLINE Rgbs backdrop(const Stage *stage, Vec3s direction, float pixel_angle) {
    return stage->scene->has_day ? sky_color(&stage->sky, direction, pixel_angle)
                                 : splat3(stage->scene->background);
}

// What the mirrors among these points show. A surface of reflectivity r is (1 - r) itself and r
// what it mirrors; the last bounce allowed sees surfaces as if they were not mirrors.
LANES_INLINE Rgbs mirrored(const Stage *stage, const Surface *first, float pixel_angle) {
    const Scene *scene = stage->scene;
    const float sky_strength = scene->has_day ? stage->sky.reflection : 1;
    Rgbs color = grey(splat(0));
    Floats weight = only(first->finish.reflectivity > 0, splat(1));
    Surface surface = *first;
    for (int bounce = 1; bounce <= scene->shading.bounces && any(weight > 0); bounce++) {
        const Mask active = weight > 0;
        const Rays rays = {along(surface.P, surface.N, surface.clearance),
                           reflect(negate(surface.V), surface.N)};
        surface = surface_at(stage, rays, nearest_hits(stage, rays, active), 0);
        const Floats onward =
            bounce < scene->shading.bounces ? surface.finish.reflectivity : splat(0);
        if (any(active & ~surface.exists)) {
            const Rgbs sky = backdrop(stage, rays.direction, pixel_angle);
            color = along(color, only3(~surface.exists, sky), weight * sky_strength);
        }
        if (any(surface.exists)) {
            const Rgbs lit = only3(surface.exists, lighting(stage, &surface));
            color = along(color, lit, weight * (1 - onward));
        }
        weight *= onward;
    }
    return color;
}

LANES_INLINE Rgbs surface_color(const Stage *stage, const Surface *surface, float pixel_angle) {
    const Rgbs lit = lighting(stage, surface);
    if (!any(surface->finish.reflectivity > 0)) {
        return lit;
    }
    return lerp3(lit, mirrored(stage, surface, pixel_angle), surface->finish.reflectivity);
}
