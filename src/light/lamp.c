#include "light/lamp.h"

#include "math/matrix.h"

Lamp lamp_prepare(const Light *light, float intensity) {
    const Matrix facing = matrix_facing(light->direction);
    const double cos_inner = cos(light->inner * M_PI / 180);
    const double cos_outer = cos(light->outer * M_PI / 180);
    return (Lamp){
        .name = light->name,
        .type = light->type,
        .light = vec3_scale(light->color, intensity),
        .position = light->position,
        .axis = facing.z,
        .range = light->range,
        .falloff = light->falloff,
        .coefficients = light->coefficients,
        .cos_outer = (float)cos_outer,
        .cone_sharpness =
            (float)(1 / fmax(cos_inner - cos_outer, 1e-9)), // equal angles: a hard edge
        .edge = light->edge,
        .half_width = vec3_scale(facing.x, light->size[0] / 2),
        .half_height = vec3_scale(facing.y, light->size[1] / 2),
        .samples = light->samples,
        .shadow_strength = light->shadow_strength,
    };
}
