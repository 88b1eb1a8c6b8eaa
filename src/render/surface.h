// The point, the normal and the material where each ray of a packet meets a solid.
#pragma once

#include "render/stage.h"
#include "shading/response.h"
#include "shape/hits.h"

typedef struct {
    Mask exists;
    Ints solid;
    Ints face;     // of a primitive: a box has six
    Ints triangle; // of a mesh
    Mask from_inside;
    Vec3s P;
    Vec3s N; // on the side that the ray came from
    Vec3s V;
    Vec3s away;       // straight off that side: on triangles, N is bent to make them look smooth
    Floats clearance; // how far off the surface the next ray must start
    Floats patterned; // the share of the pattern's second colour in the albedo
    Finish finish;
    bool at_vertices;
} Surface;

#define surface_at LANES_NAME(surface_at)
#define surface_dress LANES_NAME(surface_dress)

// Some ray must have hit. `blur_angle` is how wide a cone each stands for, to average patterns
// over.
void surface_at(const Stage *stage, const Rays *rays, const Hits *hits, float blur_angle,
                Surface *surface);

// Gives every lane the material of one object.
void surface_dress(const Stage *stage, int object, Surface *surface);

// Only a mesh file's triangles have colours of their own, and one in the scene replaces them.
static inline bool surface_has_own_colors(const Solid *solid, const Material *material) {
    return solid->kind == SHAPE_MESH && !material->has_color;
}
