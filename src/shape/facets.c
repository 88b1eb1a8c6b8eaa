#include "shape/facets.h"

#include "shape/hits.h"
#include "shape/mesh_data.h"
#include "shape/plane_grid.h"

static void fetch_corners(const MeshSurface *surface, Mask wanted, Facets *facets) {
    for (int k = 0; k < 3; k++) {
        Corner corner = {0};
        for (Mask waiting = wanted, lanes; any(waiting);) {
            const MeshFace *face = &surface->faces[next_group(facets->triangle, &waiting, &lanes)];
            const MeshVertex *vertex = &surface->vertices[face->corners[k]];
            corner.vertex |= lanes & (int)face->corners[k];
            corner.position = choose3(lanes, splat3(vertex->position), corner.position);
            corner.normal = choose3(lanes, splat3(vertex->normal), corner.normal);
            corner.color = choose3(lanes, splat3(vertex->color), corner.color);
        }
        facets->corners[k] = corner;
    }
}

// Each corner's weight is the area between the point and the opposite edge.
static void weigh_corners(Vec3s p, Facets *facets) {
    const Vec3s a = facets->corners[0].position;
    const Vec3s b = facets->corners[1].position;
    const Vec3s c = facets->corners[2].position;
    const Vec3s n = cross(sub(b, a), sub(c, a));
    const Floats size = absolute(n.x) + absolute(n.y) + absolute(n.z);
    facets->normal = scale(n, 1 / max(size, splat(1e-36f))); // so that its square fits a float

    const Floats area_a = positive(dot(facets->normal, cross(sub(c, b), sub(p, b))));
    const Floats area_b = positive(dot(facets->normal, cross(sub(a, c), sub(p, c))));
    const Floats area_c = positive(dot(facets->normal, cross(sub(b, a), sub(p, a))));
    const Floats per_area = 1 / max(area_a + area_b + area_c, splat(1e-36f));
    facets->weights[1] = area_b * per_area;
    facets->weights[2] = area_c * per_area;
    facets->weights[0] = 1 - facets->weights[1] - facets->weights[2];
}

void facets_at(const Solid *solid, const Vec3s *P, Ints triangles, Mask lanes, Facets *facets) {
    const Vec3s p = solid_unit_point(solid, *P);
    if (solid->kind == SHAPE_PLANE) {
        plane_grid_facets(p, solid->segments, facets);
    } else {
        facets->triangle = triangles;
        fetch_corners(&solid->mesh->surface, lanes, facets);
    }
    weigh_corners(p, facets);
}
