// Cel shading: Lambert rounded up to a few flat bands, and a highlight that is all or nothing.
#pragma once

#include "shading/blinn_phong.h"

LANES_INLINE Response toon(const Finish *finish, Vec3s N, Vec3s L, Vec3s V, float bands) {
    const Floats band = positive(-round_down(-bands * saturate(dot(N, L))));
    const Mask in_highlight = blinn_lobe(finish, N, L, V) > 0.5f;
    return (Response){band / bands, highlight(N, L, only(in_highlight, finish->specular))};
}
