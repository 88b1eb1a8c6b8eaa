// A shape made ready for rays. Each primitive is written for one size, from -1 to 1 on every axis,
// and a ray is carried into that space to meet it.
#pragma once

#include "math/matrix.h"
#include "shape/shape.h"

typedef struct {
    ShapeKind kind;
    Vec3 position;
    Matrix to_unit; // carries world directions into the primitive's own space
    Matrix normal_to_world;
    Matrix to_unrotated; // carries world directions onto the object's axes, keeping their length
    Vec3 extent;         // the world length of each unit axis
    float tube;          // of a torus whose ring has radius 1
    float bound_squared; // of a sphere around the unit primitive
} Solid;

// Without the inverse transpose, normals are stretched like points: a classic mistake.
Solid solid_prepare(const Shape *shape, bool inverse_transpose);
