#include "embree_scene.h"

#include "shape/mesh_data.h"

#include <string.h>

#define PLANE_REACH 1e4f

static void attach(RTCScene scene, RTCGeometry geometry) {
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene, geometry);
    rtcReleaseGeometry(geometry);
}

static void add_triangles(RTCDevice device, RTCScene scene, const Solid *solid,
                          const MeshSurface *surface) {
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    Vec3 *points = rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                           sizeof(Vec3), surface->vertex_count);
    for (int i = 0; i < surface->vertex_count; i++) {
        points[i] = vec3_add(solid->position,
                             matrix_apply(&solid->to_world, surface->vertices[i].position));
    }
    MeshFace *faces = rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                              sizeof(MeshFace), surface->face_count);
    memcpy(faces, surface->faces, surface->face_count * sizeof(MeshFace));
    attach(scene, geometry);
}

static void add_plane(RTCDevice device, RTCScene scene, const Solid *solid) {
    const float r = PLANE_REACH;
    MeshVertex corners[] = {{{-r, 0, -r}}, {{-r, 0, r}}, {{r, 0, r}}, {{r, 0, -r}}};
    MeshFace faces[] = {{{0, 1, 2}}, {{0, 2, 3}}};
    add_triangles(device, scene, solid, &(MeshSurface){corners, faces, 4, 2});
}

// All in one geometry.
static void add_spheres(RTCDevice device, RTCScene scene, const World *world) {
    g_autoptr(GArray) spheres = g_array_new(false, false, sizeof(float[4]));
    for (const Solid *solid = world->solids; solid < world->solids + world->solid_count; solid++) {
        if (solid->is_round) {
            const float sphere[] = {solid->centre.x, solid->centre.y, solid->centre.z,
                                    solid->radius};
            g_array_append_vals(spheres, sphere, 1);
        }
    }
    if (spheres->len > 0) {
        RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_SPHERE_POINT);
        void *buffer = rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0,
                                               RTC_FORMAT_FLOAT4, sizeof(float[4]), spheres->len);
        memcpy(buffer, spheres->data, spheres->len * sizeof(float[4]));
        attach(scene, geometry);
    }
}

RTCScene embree_scene_new(RTCDevice device, const World *world) {
    RTCScene scene = rtcNewScene(device);
    for (const Solid *solid = world->solids; solid < world->solids + world->solid_count; solid++) {
        if (solid->kind == SHAPE_PLANE) {
            add_plane(device, scene, solid);
        } else if (solid->mesh != NULL) {
            add_triangles(device, scene, solid, &solid->mesh->surface);
        } else {
            g_assert(solid->is_round);
        }
    }
    add_spheres(device, scene, world);
    rtcCommitScene(scene);
    return scene;
}
