// 3x3 matrices: rotation and scale.
#pragma once

#include "math/vec3.h"

typedef struct {
    Vec3 x, y, z; // the rows
} Matrix;

static inline Vec3 matrix_apply(const Matrix *m, Vec3 v) {
    return vec3(vec3_dot(m->x, v), vec3_dot(m->y, v), vec3_dot(m->z, v));
}

Matrix matrix_multiply(Matrix a, Matrix b);
Matrix matrix_transpose(Matrix m);
Matrix matrix_scale(Vec3 factors);

// Turns about world X, then Y, then Z, by these degrees.
Matrix matrix_rotation(Vec3 angles);

// Rows x and y are the right and the up of someone who looks along row z, `forward`, with a level
// head. Looking straight up or down, right is east.
Matrix matrix_facing(Vec3 forward);
