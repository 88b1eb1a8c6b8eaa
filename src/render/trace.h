// The colour that a ray brings back, by way of any mirrors.
#pragma once

#include "render/sites.h"
#include "render/surface.h"
#include "render/viewing.h"

#define backdrop LANES_NAME(backdrop)
#define point_color LANES_NAME(point_color)
#define mirrored_color LANES_NAME(mirrored_color)

Rgbs backdrop(const Viewing *viewing, const Vec3s *direction);

// The lighting equation at these very points, or the one term of it that is being viewed.
Rgbs point_color(const Stage *stage, const Vicinity *vicinity, const Surface *surface);

// What the mirrors among these points show.
Rgbs mirrored_color(const Viewing *viewing, const Surface *first);

LANES_INLINE Rgbs own_color(const Viewing *viewing, const Vicinity *vicinity,
                            const Surface *surface) {
    return viewing->sites != NULL ? sites_color(viewing, surface)
                                  : point_color(viewing->stage, vicinity, surface);
}

// What the picture shows there.
LANES_INLINE Rgbs surface_color(const Viewing *viewing, const Vicinity *vicinity,
                                const Surface *surface) {
    const Rgbs own = own_color(viewing, vicinity, surface);
    if (!any(surface->finish.reflectivity > 0) || !viewing->stage->shows_picture) {
        return own;
    }
    return lerp3(own, mirrored_color(viewing, surface), surface->finish.reflectivity);
}
