// The parts of loading a mesh file. Errors here give the cause alone; mesh_load adds the path.
#pragma once

#include "shape/mesh_data.h"

enum {
    IMPORT_MAX_TRIANGLES = 5 * 1000 * 1000,
    IMPORT_MAX_FILE_MB = 512,
    IMPORT_MAX_MEMORY_MB = 4096,
};

#define IMPORT_MAX_COORDINATE 1e9f

typedef enum {
    IMPORT_OBJ,
    IMPORT_STL,
    IMPORT_PLY,
    IMPORT_GLTF,
    IMPORT_GLB,
} ImportFormat;

typedef struct {
    const char *path;
    ImportFormat format;
    float crease;
    int seconds_allowed; // of processor time
} ImportJob;

// Runs import_read in a child process, and checks what comes back.
bool import_in_child(const ImportJob *job, const BvhWatcher *watcher, MeshSurface *surface,
                     GError **error);

// On a damaged file this may hang, crash or use all memory.
bool import_read(const ImportJob *job, MeshSurface *surface, GError **error);

// These make a file safe for assimp. They fail if it does not hold all that it promises.
bool import_ply_prepare(GString *contents, GError **error);
bool import_stl_prepare(GString *contents, GError **error);
