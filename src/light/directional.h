// A light so far away that it is the same everywhere.
#pragma once

#include "light/arrival.h"

LANES_INLINE Arrival directional_arrival(const Lamp *lamp) {
    return (Arrival){
        .L = negate(splat3(lamp->axis)),
        .distance = splat(FAR),
        .falloff = splat(1),
        .cone = splat(1),
    };
}
