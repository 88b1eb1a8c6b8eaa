// How assimp reaches files. It gets the mesh file from memory, where its quirks can be allowed for.
#pragma once

#include <assimp/cfileio.h>
#include <glib.h>
#include <stdbool.h>

typedef struct {
    struct aiFileIO io;
    const char *path;
    GString *contents;
    bool opened_another; // such as a material library
} ImportFiles;

bool import_files_open(ImportFiles *files, const char *path, GError **error);
