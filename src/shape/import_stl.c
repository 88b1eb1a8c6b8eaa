// assimp takes a cut text STL for a smaller model, and a cut binary one for an empty text. So the
// file is first measured. No triangle is read here.
#include "shape/import.h"

#include "base/error.h"

#include <string.h>

enum {
    TITLE_SIZE = 80,
    HEADER_SIZE = TITLE_SIZE + sizeof(uint32_t), // then the number of triangles
    TRIANGLE_SIZE = 50,
};

static bool prepare_binary(GString *contents, GError **error) {
    uint32_t count;
    memcpy(&count, contents->str + TITLE_SIZE, sizeof count);
    const size_t promised = GUINT32_FROM_LE(count);
    const size_t present = (contents->len - HEADER_SIZE) / TRIANGLE_SIZE;
    if (present < promised) {
        return fail(error, "the file is cut short: it ends after %zu of %zu triangles", present,
                    promised);
    }
    // assimp knows a binary file by its exact size, and some programs pad theirs.
    g_string_truncate(contents, HEADER_SIZE + promised * TRIANGLE_SIZE);
    return true;
}

bool import_stl_prepare(GString *contents, GError **error) {
    // Any number of triangles below 16 million has a zero byte.
    if (contents->len >= HEADER_SIZE && contents->str[HEADER_SIZE - 1] == '\0') {
        return prepare_binary(contents, error);
    }
    const char *last_vertex = g_strrstr(contents->str, "vertex");
    if (strstr(last_vertex != NULL ? last_vertex : contents->str, "endsolid") == NULL) {
        return fail(error, "not an STL file, or cut short before its 'endsolid'");
    }
    return true;
}
