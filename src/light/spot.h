// A point light inside a cone: full within the inner angle, and dark beyond the outer.
#pragma once

#include "light/point.h"

LANES_INLINE Floats spot_cone(const Lamp *lamp, Floats cos_off_axis) {
    const Floats t = saturate((cos_off_axis - lamp->cos_outer) * lamp->cone_sharpness);
    switch (lamp->edge) {
    case EDGE_SQUARED: // glTF and Unity's URP
        return t * t;
    case EDGE_SMOOTH: // three.js and POV-Ray
        return ease(t);
    case EDGE_LINEAR:
        break;
    }
    return t;
}

LANES_INLINE Arrival spot_arrival(const Lamp *lamp, Vec3s P) {
    Arrival arrival = point_arrival(lamp, P);
    arrival.cone = spot_cone(lamp, -dot(arrival.L, splat3(lamp->axis)));
    return arrival;
}
