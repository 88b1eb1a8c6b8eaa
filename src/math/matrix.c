#include "math/matrix.h"

Matrix matrix_multiply(Matrix a, Matrix b) {
    const Matrix columns = matrix_transpose(b);
    return (Matrix){matrix_apply(&columns, a.x), matrix_apply(&columns, a.y),
                    matrix_apply(&columns, a.z)};
}

Matrix matrix_transpose(Matrix m) {
    return (Matrix){{m.x.x, m.y.x, m.z.x}, {m.x.y, m.y.y, m.z.y}, {m.x.z, m.y.z, m.z.z}};
}

Matrix matrix_scale(Vec3 factors) {
    return (Matrix){{factors.x, 0, 0}, {0, factors.y, 0}, {0, 0, factors.z}};
}

Matrix matrix_rotation(Vec3 angles) {
    const Vec3 a = vec3(radians(angles.x), radians(angles.y), radians(angles.z));
    const Vec3 c = vec3(cosf(a.x), cosf(a.y), cosf(a.z));
    const Vec3 s = vec3(sinf(a.x), sinf(a.y), sinf(a.z));
    const Matrix about_x = {{1, 0, 0}, {0, c.x, -s.x}, {0, s.x, c.x}};
    const Matrix about_y = {{c.y, 0, s.y}, {0, 1, 0}, {-s.y, 0, c.y}};
    const Matrix about_z = {{c.z, -s.z, 0}, {s.z, c.z, 0}, {0, 0, 1}};
    return matrix_multiply(about_z, matrix_multiply(about_y, about_x));
}

Matrix matrix_facing(Vec3 forward) {
    const Vec3 ahead = vec3_normalize(forward);
    const Vec3 level = vec3_cross(ahead, vec3(0, 1, 0));
    const Vec3 right = vec3_length(level) > 1e-6f ? vec3_normalize(level) : vec3(1, 0, 0);
    return (Matrix){right, vec3_cross(right, ahead), ahead};
}
