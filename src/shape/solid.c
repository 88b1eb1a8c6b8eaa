#include "shape/solid.h"

static Vec3 half_size(const Shape *shape) {
    switch (shape->kind) {
    case SHAPE_SPHERE:
    case SHAPE_TORUS:
        return vec3(shape->radius, shape->radius, shape->radius);
    case SHAPE_BOX:
        return vec3_scale(shape->size, 0.5f);
    case SHAPE_CYLINDER:
    case SHAPE_CONE:
        return vec3(shape->radius, shape->height / 2, shape->radius);
    case SHAPE_PLANE:
    case SHAPE_MESH:
        break;
    }
    return vec3(1, 1, 1);
}

static float bound_squared(ShapeKind kind, float tube) {
    switch (kind) {
    case SHAPE_SPHERE:
        return 1;
    case SHAPE_CYLINDER:
    case SHAPE_CONE:
        return 2;
    case SHAPE_BOX:
        return 3;
    case SHAPE_TORUS:
        return (1 + tube) * (1 + tube);
    case SHAPE_PLANE:
    case SHAPE_MESH:
        break;
    }
    return INFINITY;
}

Solid solid_prepare(const Shape *shape, bool inverse_transpose) {
    const Vec3 stretch = vec3_mul(half_size(shape), shape->scale);
    const Matrix rotate = matrix_rotation(shape->rotation);
    const Matrix unrotate = matrix_transpose(rotate);
    const Matrix to_unit =
        matrix_multiply(matrix_scale(vec3(1 / stretch.x, 1 / stretch.y, 1 / stretch.z)), unrotate);

    // The mistake applies the object's scale to its normals, where it should apply one over it.
    const Matrix mistake = matrix_scale(vec3_mul(shape->scale, shape->scale));
    const Matrix to_normal = inverse_transpose ? to_unit : matrix_multiply(mistake, to_unit);
    const float tube = shape->tube / shape->radius;
    return (Solid){
        .kind = shape->kind,
        .position = shape->position,
        .to_unit = to_unit,
        .normal_to_world = matrix_transpose(to_normal),
        .to_unrotated = unrotate,
        .extent = vec3(fabsf(stretch.x), fabsf(stretch.y), fabsf(stretch.z)),
        .tube = tube,
        .bound_squared = bound_squared(shape->kind, tube),
    };
}
