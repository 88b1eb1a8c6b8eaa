#include "lesson/lesson.h"

#include "scene/builtin.h"

enum {
    SEEDS_TRIED = 20,
};

Lesson *lesson_open(const char *name, const char *seed, GError **error) {
    const char *folder = NULL;
    g_autoptr(Document) document = builtin_or_file(builtin_lessons, name, &folder, error);
    return document != NULL ? lesson_read(document_root(document), folder, seed, error) : NULL;
}

Lesson *lesson_open_builtin(const char *name, const char *seed, GError **error) {
    const Builtin *builtin = builtin_find(builtin_lessons, name);
    if (builtin == NULL) {
        fail(error, "the lesson '%.200s' is not built in", name);
        return NULL;
    }
    g_autoptr(Document) document = builtin_parse(builtin, error);
    return document != NULL ? lesson_read(document_root(document), NULL, seed, error) : NULL;
}

bool lesson_validate(const Node *root, const char *folder, GError **error) {
    g_autoptr(Lesson) plain = lesson_read(root, folder, "", error);
    if (plain == NULL) {
        return false;
    }
    for (int i = 1; i <= SEEDS_TRIED && node_find(root, "numbers") != NULL; i++) {
        g_autofree char *seed = g_strdup_printf("%d", i);
        g_autoptr(GError) cause = NULL;
        g_autoptr(Lesson) seeded = lesson_read(root, folder, seed, &cause);
        if (seeded == NULL) {
            return fail(error, "%s (with --seed %s)", cause->message, seed);
        }
    }
    return true;
}

void lesson_free(Lesson *lesson) {
    for (Step *step = lesson->steps; step < lesson->steps + lesson->step_count; step++) {
        g_clear_pointer(&step->page.scene, scene_free);
        g_clear_pointer(&step->reveal.scene, scene_free);
        if (step->question != NULL) {
            g_array_unref(step->question->slips);
            g_free(step->question);
        }
    }
    g_string_chunk_free(lesson->texts);
    g_free(lesson);
}
