#include "render/lens.h"

#include "math/matrix.h"

Lens lens_prepare(Camera camera, float aspect) {
    const Matrix facing = matrix_facing(vec3_sub(camera.target, camera.position));
    const float half_height = tanf(radians(camera.fov) / 2);
    return (Lens){
        .eye = camera.position,
        .forward = facing.z,
        .right = vec3_scale(facing.x, half_height * aspect),
        .up = vec3_scale(facing.y, half_height),
    };
}

Vec3 lens_direction(const Lens *lens, float x, float y) {
    const Vec3 level = vec3_along(lens->forward, lens->right, 2 * x - 1);
    return vec3_normalize(vec3_along(level, lens->up, 1 - 2 * y));
}

Vec3 lens_project(const Lens *lens, Vec3 point) {
    const Vec3 offset = vec3_sub(point, lens->eye);
    const float ahead = vec3_dot(offset, lens->forward);
    const float x = vec3_dot(offset, lens->right) / vec3_dot(lens->right, lens->right) / ahead;
    const float y = vec3_dot(offset, lens->up) / vec3_dot(lens->up, lens->up) / ahead;
    return vec3((x + 1) / 2, (1 - y) / 2, ahead);
}
