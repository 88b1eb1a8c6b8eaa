// Reads a file through assimp. The library is opened here, in the child, because linking it would
// slow the start of every run. Nothing is freed: the child ends as soon as it has answered.
#include "config.h"

#include "shape/import.h"

#include "base/error.h"
#include "math/matrix.h"
#include "shape/import_files.h"
#include "shape/mesh_weld.h"

#include <assimp/cimport.h>
#include <assimp/material.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <dlfcn.h>
#include <string.h>

#define FIND(library, name) ((__typeof__(name) *)dlsym(library, #name))
#define NO_FACES "it has no faces to draw"

typedef struct {
    Matrix matrix;
    Vec3 offset;
} Placement;

// One of the file's meshes, where one of its nodes puts it.
typedef struct {
    const struct aiMesh *mesh;
    Placement placement;
} Part;

typedef struct {
    void *library;
    ImportFormat format;
    ImportFiles files;
    const struct aiScene *scene;
    GArray *parts;
    gint64 face_count;
    MeshVertex *corners;
    int corner_count;
} Reader;

static Vec3 vec3_of(struct aiVector3D v) {
    return vec3(v.x, v.y, v.z);
}

static Rgb rgb_of(struct aiColor4D color) {
    return vec3(clampf(color.r, 0, 1), clampf(color.g, 0, 1), clampf(color.b, 0, 1));
}

static Vec3 place(const Placement *placement, Vec3 point) {
    return vec3_add(matrix_apply(&placement->matrix, point), placement->offset);
}

static void collect_parts(Reader *reader, const struct aiNode *node, const Placement *parent) {
    const struct aiMatrix4x4 *m = &node->mTransformation;
    const Matrix own = {{m->a1, m->a2, m->a3}, {m->b1, m->b2, m->b3}, {m->c1, m->c2, m->c3}};
    const Placement placement = {matrix_multiply(parent->matrix, own),
                                 place(parent, vec3(m->a4, m->b4, m->c4))};
    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        const Part part = {reader->scene->mMeshes[node->mMeshes[i]], placement};
        g_array_append_val(reader->parts, part);
        reader->face_count += part.mesh->mNumFaces;
    }
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        collect_parts(reader, node->mChildren[i], &placement);
    }
}

// MTL's Kd and glTF's base colour are both reflectances, so both are linear already.
static Rgb material_color(const Reader *reader, const struct aiMesh *mesh) {
    const struct aiMaterial *material = reader->scene->mMaterials[mesh->mMaterialIndex];
    struct aiString name = {0};
    struct aiColor4D color = {1, 1, 1, 1};
    FIND(reader->library, aiGetMaterialString)(material, AI_MATKEY_NAME, &name);
    const bool mtl_is_missing = reader->format == IMPORT_OBJ && !reader->files.opened_another;
    if (!mtl_is_missing && strcmp(name.data, AI_DEFAULT_MATERIAL_NAME) != 0) {
        FIND(reader->library, aiGetMaterialColor)(material, AI_MATKEY_COLOR_DIFFUSE, &color);
    }
    return rgb_of(color);
}

// In glTF a vertex's colour is linear and tints the material. Elsewhere it is sRGB and replaces it.
static Rgb vertex_color(const Reader *reader, const struct aiMesh *mesh, unsigned index,
                        Rgb material) {
    if (mesh->mColors[0] == NULL) {
        return material;
    }
    const Rgb color = rgb_of(mesh->mColors[0][index]);
    if (reader->format == IMPORT_GLTF || reader->format == IMPORT_GLB) {
        return vec3_mul(color, material);
    }
    return vec3(color_decode_srgb(color.x), color_decode_srgb(color.y), color_decode_srgb(color.z));
}

// Zero where the file has none that can be used. STL's only repeat which way each facet faces.
static Vec3 vertex_normal(const Reader *reader, const struct aiMesh *mesh, unsigned index,
                          const Matrix *to_world) {
    if (mesh->mNormals == NULL || reader->format == IMPORT_STL) {
        return vec3(0, 0, 0);
    }
    const Vec3 normal = vec3_normalize(matrix_apply(to_world, vec3_of(mesh->mNormals[index])));
    return vec3_length(normal) > 0.5f ? normal : vec3(0, 0, 0);
}

static bool is_in_range(Vec3 v) {
    return fabsf(v.x) <= IMPORT_MAX_COORDINATE && fabsf(v.y) <= IMPORT_MAX_COORDINATE &&
           fabsf(v.z) <= IMPORT_MAX_COORDINATE;
}

static bool add_part(Reader *reader, const Part *part, GError **error) {
    const struct aiMesh *mesh = part->mesh;
    const Matrix *m = &part->placement.matrix;
    // The inverse transpose is the matrix of cofactors over the determinant, whose sign is enough.
    const Matrix cofactors = {vec3_cross(m->y, m->z), vec3_cross(m->z, m->x),
                              vec3_cross(m->x, m->y)};
    const bool mirrored = vec3_dot(m->x, cofactors.x) < 0;
    const Matrix for_normals =
        matrix_multiply(matrix_scale(color_grey(mirrored ? -1 : 1)), cofactors);
    const Rgb material = material_color(reader, mesh);
    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++) {
        for (int i = 0; i < 3 && face->mNumIndices == 3; i++) {
            const unsigned index = face->mIndices[mirrored ? 2 - i : i];
            const Vec3 position = place(&part->placement, vec3_of(mesh->mVertices[index]));
            if (!is_in_range(position)) {
                return fail(error, "a vertex is at (%g, %g, %g): coordinates must be within %g",
                            position.x, position.y, position.z, IMPORT_MAX_COORDINATE);
            }
            reader->corners[reader->corner_count++] =
                (MeshVertex){position, vertex_normal(reader, mesh, index, &for_normals),
                             vertex_color(reader, mesh, index, material)};
        }
    }
    return true;
}

// assimp's commonest complaints speak of its own insides.
static bool explain(const char *complaint, GError **error) {
    static const struct {
        const char *part, *cause;
    } plainer[] = {
        {"bad_alloc", "the file is damaged, or too large for the memory allowed"},
        {"mNumMeshes is 0", NO_FACES},
        {"contains no faces", NO_FACES},
        {"contains no vertices", NO_FACES},
        {"No suitable reader", "the file is cut short, or not in the format that its name says"},
        {"exceeds size of actual data", "the file, or the .bin file beside it, is cut short"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(plainer); i++) {
        if (strstr(complaint, plainer[i].part) != NULL) {
            return fail(error, "%s", plainer[i].cause);
        }
    }
    return fail(error, "not a readable mesh: %s", g_strchomp(g_strdup(complaint)));
}

static bool open_scene(Reader *reader, const char *path, GError **error) {
    reader->library = dlopen("libassimp.so." G_STRINGIFY(ASSIMP_MAJOR), RTLD_LAZY);
    if (reader->library == NULL) {
        return fail(error, "reading meshes needs the assimp library: %s", dlerror());
    }
    // Validation refuses indices that point outside their arrays.
    const unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate;
    reader->scene = FIND(reader->library, aiImportFileEx)(path, steps, &reader->files.io);
    if (reader->scene == NULL || reader->scene->mRootNode == NULL) {
        return explain(FIND(reader->library, aiGetErrorString)(), error);
    }
    return true;
}

bool import_read(const ImportJob *job, MeshSurface *surface, GError **error) {
    Reader reader = {.format = job->format, .parts = g_array_new(false, false, sizeof(Part))};
    if (!import_files_open(&reader.files, job->path, error) ||
        (job->format == IMPORT_PLY && !import_ply_prepare(reader.files.contents, error)) ||
        (job->format == IMPORT_STL && !import_stl_prepare(reader.files.contents, error)) ||
        !open_scene(&reader, job->path, error)) {
        return false;
    }
    collect_parts(&reader, reader.scene->mRootNode, &(Placement){matrix_scale(vec3(1, 1, 1))});
    if (reader.face_count > IMPORT_MAX_TRIANGLES) {
        return fail(error, "it has %" G_GINT64_FORMAT " triangles: the limit is %d",
                    reader.face_count, IMPORT_MAX_TRIANGLES);
    }
    reader.corners = g_new(MeshVertex, 3 * reader.face_count);
    for (unsigned i = 0; i < reader.parts->len; i++) {
        if (!add_part(&reader, &g_array_index(reader.parts, Part, i), error)) {
            return false;
        }
    }
    *surface = mesh_weld(reader.corners, reader.corner_count, job->crease);
    return surface->face_count > 0 || fail(error, NO_FACES);
}
