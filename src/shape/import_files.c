#include "shape/import_files.h"

#include <stdio.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static FILE *stream_of(struct aiFile *file) {
    return (FILE *)file->UserData;
}

static size_t read_file(struct aiFile *file, char *into, size_t size, size_t count) {
    return fread(into, size, count, stream_of(file));
}

static size_t position_in(struct aiFile *file) {
    return ftell(stream_of(file));
}

static enum aiReturn seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    const int whence = origin == aiOrigin_SET   ? SEEK_SET
                       : origin == aiOrigin_CUR ? SEEK_CUR
                                                : SEEK_END;
    return fseek(stream_of(file), (long)offset, whence) == 0 ? aiReturn_SUCCESS : aiReturn_FAILURE;
}

static size_t size_of(struct aiFile *file) {
    const size_t position = position_in(file);
    seek(file, 0, aiOrigin_END);
    const size_t size = position_in(file);
    seek(file, position, aiOrigin_SET);
    return size;
}

static struct aiFile *open_file(struct aiFileIO *io, const char *path,
                                const char *mode G_GNUC_UNUSED) {
    ImportFiles *files = (ImportFiles *)io->UserData;
    const bool is_the_mesh = strcmp(path, files->path) == 0;
    FILE *stream = is_the_mesh ? fmemopen(files->contents->str, files->contents->len, "rb")
                               : fopen(path, "rb");
    if (stream == NULL) {
        return NULL;
    }
    files->opened_another |= !is_the_mesh;
    struct aiFile *file = g_new(struct aiFile, 1);
    *file = (struct aiFile){.ReadProc = read_file,
                            .TellProc = position_in,
                            .FileSizeProc = size_of,
                            .SeekProc = seek,
                            .UserData = (aiUserData)stream};
    return file;
}

static void close_file(struct aiFileIO *io G_GNUC_UNUSED, struct aiFile *file) {
    fclose(stream_of(file));
    g_free(file);
}

bool import_files_open(ImportFiles *files, const char *path, GError **error) {
    g_autoptr(GMappedFile) mapped = g_mapped_file_new(path, false, error);
    if (mapped == NULL) {
        return false;
    }
    GString *contents = g_string_new_len(g_mapped_file_get_contents(mapped),
                                         (gssize)g_mapped_file_get_length(mapped));
    // assimp would take a byte-order mark for part of the first line of text, and lose that line.
    if (g_str_has_prefix(contents->str, BYTE_ORDER_MARK) &&
        strlen(contents->str) == contents->len) {
        g_string_erase(contents, 0, strlen(BYTE_ORDER_MARK));
    }
    *files = (ImportFiles){{open_file, close_file, (aiUserData)files}, path, contents};
    return true;
}
