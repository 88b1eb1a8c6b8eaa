#include "lesson/keeper.h"

#include "base/name.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LOCK_TRIES = 200,
    LOCK_PAUSE_MICROSECONDS = 10000,
    LONGEST_NAME_PART = 24, // characters, so that a file's name fits in 255 bytes
    NEW_FILE_MODE = 0666,
};

Keeper *keeper_new(const Lesson *lesson, const char *student) {
    Keeper *keeper = g_new(Keeper, 1);
    *keeper = (Keeper){lesson, sheet_new(lesson, student)};
    return keeper;
}

void keeper_free(Keeper *keeper) {
    sheet_free(keeper->sheet);
    g_free(keeper->path);
    g_free(keeper);
}

// Whoever had the lock before may have replaced the file, and a lock on the old one is no use.
static bool holds_current_file(int descriptor, const char *path, struct stat *status) {
    struct stat named;
    return fstat(descriptor, status) == 0 && stat(path, &named) == 0 &&
           named.st_ino == status->st_ino;
}

// Creates the file if need be. Closing the descriptor unlocks it.
static int lock_file(const char *path, struct stat *status, GError **error) {
    for (int try = 0; try < LOCK_TRIES; try++) {
        const int descriptor =
            open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOCTTY | O_NONBLOCK, NEW_FILE_MODE);
        if (descriptor < 0) {
            fail(error, "%s: cannot write: %s", path, g_strerror(errno));
            return -1;
        }
        // A file system without locks is no reason to refuse to save.
        const bool busy = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        if (!busy && holds_current_file(descriptor, path, status)) {
            return descriptor;
        }
        close(descriptor);
        g_usleep(LOCK_PAUSE_MICROSECONDS);
    }
    fail(error, "%s: another program keeps it locked", path);
    return -1;
}

static Sheet *read_own_sheet(const Keeper *keeper, const char *path, GError **error) {
    g_autoptr(Document) document = document_read(path, error);
    g_autoptr(Sheet) sheet = document != NULL ? sheet_read(document_root(document), error) : NULL;
    if (sheet == NULL) {
        return NULL;
    }
    const Sheet *own = keeper->sheet;
    g_autoptr(GError) cause = NULL;
    if (!name_equal(sheet->lesson, own->lesson) || !name_equal(sheet->student, own->student) ||
        !name_equal(sheet->seed, own->seed)) {
        fail(&cause, "it holds answers to %s, with --student '%s' --seed '%s'", sheet->lesson,
             sheet->student, sheet->seed);
    } else if (sheet_fits(sheet, keeper->lesson, &cause)) {
        return g_steal_pointer(&sheet);
    }
    fail(error, "%s: %s; save to another file", path, cause->message);
    return NULL;
}

// The bytes reach the disk before the name moves to them.
static bool replace_file(const char *path, const char *text, int mode, GError **error) {
    g_autofree char *target = realpath(path, NULL);
    g_autoptr(GError) cause = NULL;
    return g_file_set_contents_full(target != NULL ? target : path, text, -1,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                    mode, &cause) ||
           fail(error, "%s: %s", path, cause->message);
}

// How many of the keeper's entries a file has already. Another file than its own may hold an
// earlier copy of them, or none.
static guint entries_in_common(const Keeper *keeper, const Sheet *in_file, const char *path) {
    if (g_strcmp0(path, keeper->path) == 0) {
        return keeper->saved;
    }
    guint count = 0;
    for (; count < MIN(keeper->sheet->entries->len, in_file->entries->len); count++) {
        const Entry *own = &g_array_index(keeper->sheet->entries, Entry, count);
        const Entry *other = &g_array_index(in_file->entries, Entry, count);
        if (own->question != other->question || g_strcmp0(own->typed, other->typed) != 0) {
            break;
        }
    }
    return count;
}

static bool save_locked(Keeper *keeper, const char *path, const struct stat *status,
                        GError **error) {
    if (!S_ISREG(status->st_mode)) {
        return fail(error, "%s: answers need an ordinary file", path);
    }
    const bool is_new = status->st_size == 0;
    g_autoptr(Sheet) merged = is_new ? sheet_new(keeper->lesson, keeper->sheet->student)
                                     : read_own_sheet(keeper, path, error);
    if (merged == NULL) {
        return false;
    }
    const GArray *entries = keeper->sheet->entries;
    const guint first = is_new ? 0 : entries_in_common(keeper, merged, path);
    for (guint i = first; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        sheet_add(merged, entry->question, entry->typed);
    }
    g_autofree char *text = sheet_write(merged);
    if (merged->entries->len > SHEET_MAX_ENTRIES || strlen(text) > DOCUMENT_MAX_BYTES) {
        return fail(error, "%s: an answers file holds at most %d answers", path, SHEET_MAX_ENTRIES);
    }
    if ((is_new || first < entries->len) &&
        !replace_file(path, text, (int)(status->st_mode & ACCESSPERMS), error)) {
        return false;
    }
    sheet_free(keeper->sheet);
    keeper->sheet = g_steal_pointer(&merged);
    keeper->saved = keeper->sheet->entries->len;
    return true;
}

static bool save_to(Keeper *keeper, const char *path, GError **error) {
    struct stat status;
    const int lock = lock_file(path, &status, error);
    if (lock < 0) {
        return false;
    }
    const bool saved = save_locked(keeper, path, &status, error);
    close(lock);
    return saved;
}

bool keeper_save(Keeper *keeper, GError **error) {
    return keeper->path == NULL || save_to(keeper, keeper->path, error);
}

static void append_name_part(GString *name, const char *text, size_t bytes) {
    const char *at = text;
    for (int i = 0; i < LONGEST_NAME_PART && at < text + bytes; i++, at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const bool is_plain = g_unichar_isalnum(character) || g_unichar_ismark(character);
        g_string_append_unichar(name, is_plain ? g_unichar_tolower(character) : '-');
    }
}

// LESSON-STUDENT.answers.yaml
static char *file_name(const Sheet *sheet) {
    GString *name = g_string_new(NULL);
    const char *who = *sheet->student != '\0' ? sheet->student : sheet->seed;
    const char *extension = strrchr(sheet->lesson, '.');
    append_name_part(name, sheet->lesson,
                     extension != NULL ? (size_t)(extension - sheet->lesson)
                                       : strlen(sheet->lesson));
    g_string_append(name, *who != '\0' ? "-" : "");
    append_name_part(name, who, strlen(who));
    return g_string_free(g_string_append(name, ".answers.yaml"), false);
}

bool keeper_start(Keeper *keeper, const char *path, GError **error) {
    if (g_str_has_suffix(path, "/")) {
        g_mkdir_with_parents(path, ACCESSPERMS); // if this fails, so will opening the file
    }
    const bool is_folder = g_str_has_suffix(path, "/") || g_file_test(path, G_FILE_TEST_IS_DIR);
    g_autofree char *name = file_name(keeper->sheet);
    g_autofree char *file = is_folder ? g_build_filename(path, name, NULL) : g_strdup(path);
    if (strcmp(file, "-") == 0) {
        return fail(error, "answers need a file or a folder, not standard output");
    }
    if (!save_to(keeper, file, error)) {
        return false;
    }
    g_free(keeper->path);
    keeper->path = g_steal_pointer(&file);
    return true;
}
