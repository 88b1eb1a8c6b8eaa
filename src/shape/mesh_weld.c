#include "shape/mesh_weld.h"

#include <string.h>

enum {
    NONE = -1,
    // Where more faces than this meet, as at the tip of a fine cone, each looks at no more than
    // this many of the others, which keeps the work linear.
    MOST_NEIGHBOURS = 64,
};

typedef struct {
    const MeshVertex *corners;
    float cos_crease;
    Vec3 *face_normals; // zero for a face without area
    float *angles;      // of each corner: its face's weight in an average normal
    uint32_t *vertex_of_corner;
    GArray *vertices;
} Welder;

// In doubles, since the square of a tiny or huge face's area does not fit a float.
static Vec3 unit_cross(Vec3 a, Vec3 b, double *length) {
    const double x = (double)a.y * b.z - (double)a.z * b.y;
    const double y = (double)a.z * b.x - (double)a.x * b.z;
    const double z = (double)a.x * b.y - (double)a.y * b.x;
    *length = sqrt(x * x + y * y + z * z);
    const double factor = *length > 0 ? 1 / *length : 0;
    return vec3((float)(x * factor), (float)(y * factor), (float)(z * factor));
}

static bool is_zero(Vec3 v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}

static bool equal(Vec3 a, Vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static void measure_face(Welder *welder, int face) {
    const MeshVertex *corners = &welder->corners[3 * face];
    Vec3 edges[3];
    for (int i = 0; i < 3; i++) {
        edges[i] = vec3_sub(corners[(i + 1) % 3].position, corners[i].position);
    }
    double twice_area;
    welder->face_normals[face] = unit_cross(edges[0], edges[1], &twice_area);
    for (int i = 0; i < 3; i++) {
        const double cotangent = -vec3_dot(edges[i], edges[(i + 2) % 3]) / twice_area;
        welder->angles[3 * face + i] = PI / 2 - atanf((float)cotangent);
    }
}

static uint32_t hash(Vec3 position) {
    const Vec3 no_negative_zero = vec3_add(position, vec3(0, 0, 0));
    uint32_t words[3];
    memcpy(words, &no_negative_zero, sizeof words);
    uint64_t mixed = 0;
    for (int i = 0; i < 3; i++) {
        mixed = (mixed ^ words[i] ^ mixed >> 32) * 0x9e3779b97f4a7c15U;
    }
    return (uint32_t)(mixed >> 32);
}

// Chains together the corners that lie at one place: each gives the next, or NONE.
static int *chain_corners(const Welder *welder, int corner_count) {
    const uint32_t slot_count = 1U << g_bit_storage(corner_count + corner_count / 4);
    g_autofree int *heads = g_new(int, slot_count);
    memset(heads, NONE, slot_count * sizeof(int));
    int *next = g_new(int, corner_count);
    for (int corner = corner_count - 1; corner >= 0; corner--) {
        next[corner] = NONE;
        if (is_zero(welder->face_normals[corner / 3])) {
            continue;
        }
        const Vec3 position = welder->corners[corner].position;
        uint32_t slot = hash(position) & (slot_count - 1);
        while (heads[slot] != NONE && !equal(welder->corners[heads[slot]].position, position)) {
            slot = (slot + 1) & (slot_count - 1);
        }
        next[corner] = heads[slot];
        heads[slot] = corner;
    }
    return next;
}

static Vec3 smooth_normal(const Welder *welder, int corner, const int *fan, int fan_size) {
    const Vec3 own = welder->face_normals[corner / 3];
    Vec3 sum = vec3(0, 0, 0);
    for (int i = 0; i < fan_size; i += 1 + (fan_size - 1) / MOST_NEIGHBOURS) {
        const Vec3 other = welder->face_normals[fan[i] / 3];
        if (vec3_dot(own, other) > welder->cos_crease) {
            sum = vec3_along(sum, other, welder->angles[fan[i]]);
        }
    }
    const Vec3 normal = vec3_normalize(sum);
    return vec3_dot(normal, own) > 0 ? normal : own;
}

// The index of a like vertex among those from `first` on, which is added if there is none.
static uint32_t share_vertex(GArray *vertices, uint32_t first, MeshVertex vertex) {
    for (uint32_t i = first; i < MIN(vertices->len, first + MOST_NEIGHBOURS); i++) {
        const MeshVertex *other = &g_array_index(vertices, MeshVertex, i);
        if (equal(other->normal, vertex.normal) && equal(other->color, vertex.color)) {
            return i;
        }
    }
    g_array_append_val(vertices, vertex);
    return vertices->len - 1;
}

// A fan is all the corners at one place.
static void weld_fan(Welder *welder, const int *fan, int fan_size) {
    const uint32_t first_vertex = welder->vertices->len;
    for (int i = 0; i < fan_size; i++) {
        MeshVertex vertex = welder->corners[fan[i]];
        if (is_zero(vertex.normal)) {
            vertex.normal = smooth_normal(welder, fan[i], fan, fan_size);
        }
        welder->vertex_of_corner[fan[i]] = share_vertex(welder->vertices, first_vertex, vertex);
    }
}

static void weld_corners(Welder *welder, int corner_count) {
    g_autofree int *next = chain_corners(welder, corner_count);
    g_autofree bool *welded = g_new0(bool, corner_count);
    g_autofree int *fan = g_new(int, corner_count);
    for (int first = 0; first < corner_count; first++) {
        if (welded[first] || is_zero(welder->face_normals[first / 3])) {
            continue;
        }
        int fan_size = 0;
        for (int corner = first; corner != NONE; corner = next[corner]) {
            fan[fan_size++] = corner;
            welded[corner] = true;
        }
        weld_fan(welder, fan, fan_size);
    }
}

MeshSurface mesh_weld(const MeshVertex *corners, int corner_count, float crease) {
    const int face_count = corner_count / 3;
    g_autofree Vec3 *face_normals = g_new(Vec3, face_count);
    g_autofree float *angles = g_new(float, corner_count);
    g_autofree uint32_t *vertex_of_corner = g_new(uint32_t, corner_count);
    // The margin keeps faces that meet at exactly the crease angle from being decided by rounding.
    const float cos_crease = cosf(radians(crease)) + 1e-5f;
    Welder welder = {corners, cos_crease,       face_normals,
                     angles,  vertex_of_corner, g_array_new(false, false, sizeof(MeshVertex))};
    for (int face = 0; face < face_count; face++) {
        measure_face(&welder, face);
    }
    weld_corners(&welder, corner_count);

    MeshSurface surface = {.faces = g_new(MeshFace, face_count),
                           .vertex_count = (int)welder.vertices->len};
    surface.vertices = (MeshVertex *)g_array_free(welder.vertices, false);
    for (int face = 0; face < face_count; face++) {
        if (!is_zero(face_normals[face])) {
            const uint32_t *vertex = &vertex_of_corner[3 * face];
            surface.faces[surface.face_count++] = (MeshFace){{vertex[0], vertex[1], vertex[2]}};
        }
    }
    return surface;
}
