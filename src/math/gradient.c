#include "math/gradient.h"

Rgb gradient_at(const Gradient *gradient, float time) {
    const GradientKey *last = &gradient->keys[gradient->count - 1];
    const GradientKey *from = gradient->keys;
    while (from < last && from[1].time <= time) {
        from++;
    }
    if (from == last || time <= from->time) {
        return from->color;
    }
    const GradientKey *to = from + 1;
    return vec3_lerp(from->color, to->color, (time - from->time) / (to->time - from->time));
}
