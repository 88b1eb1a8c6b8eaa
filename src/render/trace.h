// The colour that a ray brings back, by way of any mirrors.
#pragma once

#include "render/surface.h"
#include "render/viewing.h"

#define backdrop LANES_NAME(backdrop)
#define point_color LANES_NAME(point_color)
#define mirrored_color LANES_NAME(mirrored_color)
#define surface_color LANES_NAME(surface_color)

Rgbs backdrop(const Viewing *viewing, const Vec3s *direction);

// The lighting equation at these very points, or the one term of it that is being viewed.
Rgbs point_color(const Stage *stage, const Vicinity *vicinity, const Surface *surface);

// What the mirrors among these points show.
Rgbs mirrored_color(const Viewing *viewing, const Surface *first);

// What the picture shows there.
Rgbs surface_color(const Viewing *viewing, const Vicinity *vicinity, const Surface *surface);
