// A light that shines equally in all directions from one place.
#pragma once

#include "light/arrival.h"
#include "light/falloff.h"

LANES_INLINE Arrival point_arrival(const Lamp *lamp, Vec3s P) {
    Arrival arrival = arrival_from(splat3(lamp->position), P);
    arrival.falloff = falloff_at(lamp, arrival.distance);
    return arrival;
}
