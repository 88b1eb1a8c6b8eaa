// Blinn, 1977: a highlight where the surface faces half-way between the light and the eye.
#pragma once

#include "math/lanes_functions.h"
#include "shading/lambert.h"

LANES_INLINE Floats blinn_lobe(const Finish *finish, Vec3s N, Vec3s L, Vec3s V) {
    const Vec3s H = normalize(add(L, V));
    return power(dot(N, H), finish->shininess);
}

LANES_INLINE Response blinn_phong(const Finish *finish, Vec3s N, Vec3s L, Vec3s V) {
    const Floats lobe = blinn_lobe(finish, N, L, V);
    return (Response){lambert(N, L), highlight(N, L, finish->specular * lobe)};
}
