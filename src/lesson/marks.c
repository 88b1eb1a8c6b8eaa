#include "lesson/marks.h"

#include "base/csv.h"
#include "base/name.h"
#include "base/number.h"
#include "base/text.h"
#include "lesson/sheet.h"
#include "scene/builtin.h"

enum {
    DEEPEST_FOLDER = 8,
};

typedef struct {
    GString *fields;
    int question_count;
} Row;

struct Marks {
    const char *const *own_lessons;
    GPtrArray *documents; // one for each of those
    GArray *rows;
    GPtrArray *problems;
    int most_questions;
};

static void row_clear(void *row) {
    g_string_free(((Row *)row)->fields, true);
}

Marks *marks_new(const char *const *own_lessons, GError **error) {
    g_autoptr(Marks) marks = g_new(Marks, 1);
    *marks =
        (Marks){own_lessons, g_ptr_array_new_with_free_func((GDestroyNotify)document_free),
                g_array_new(false, false, sizeof(Row)), g_ptr_array_new_with_free_func(g_free)};
    g_array_set_clear_func(marks->rows, row_clear);
    for (const char *const *path = own_lessons; *path != NULL; path++) {
        const char *folder = NULL;
        Document *document = builtin_or_file(builtin_lessons, *path, &folder, error);
        if (document == NULL) {
            return NULL;
        }
        g_ptr_array_add(marks->documents, document);
        g_autoptr(Lesson) lesson = lesson_read(document_root(document), folder, "", error);
        if (lesson == NULL) {
            return NULL;
        }
    }
    return g_steal_pointer(&marks);
}

void marks_free(Marks *marks) {
    g_ptr_array_unref(marks->documents);
    g_array_unref(marks->rows);
    g_ptr_array_unref(marks->problems);
    g_free(marks);
}

static Lesson *lesson_for(const Marks *marks, const Sheet *sheet, GError **error) {
    for (guint i = 0; i < marks->documents->len; i++) {
        g_autofree char *name = g_path_get_basename(marks->own_lessons[i]);
        if (name_equal(name, sheet->lesson)) {
            g_autofree char *folder = g_path_get_dirname(marks->own_lessons[i]);
            return lesson_read(document_root(marks->documents->pdata[i]), text_intern(folder),
                               sheet->seed, error);
        }
    }
    if (builtin_find(builtin_lessons, sheet->lesson) == NULL) {
        fail(error, "its lesson '%.200s' is not built in; give --lesson a file of that name",
             sheet->lesson);
        return NULL;
    }
    return lesson_open_builtin(sheet->lesson, sheet->seed, error);
}

// A plain number stays one, even below zero.
static void append_field(GString *fields, const char *text) {
    double number = 0;
    g_string_append_c(fields, ',');
    if (text[0] == '-' && strpbrk(text, " \t") == NULL && number_parse(text, &number)) {
        g_string_append(fields, text);
    } else {
        csv_append_text(fields, text);
    }
}

static const char *result_name(Standing standing) {
    if (standing.right) {
        return standing.tries == 1 ? "right" : "right later";
    }
    return standing.tries > 0 ? "wrong" : standing.shown ? "shown" : "unanswered";
}

static void append_marks(Row *row, const Sheet *sheet, const Lesson *lesson) {
    const Score score = sheet_score(sheet, lesson);
    row->question_count = lesson->question_count;
    g_string_append_printf(row->fields, ",%d,%d,%d,", lesson->question_count, score.right,
                           score.right_at_once);
    for (int i = 0; i < lesson->question_count; i++) {
        const Standing standing = sheet_standing(sheet, lesson->questions[i]);
        append_field(row->fields, result_name(standing));
        append_field(row->fields, standing.last != NULL ? standing.last : "");
        append_field(row->fields, lesson->questions[i]->answer);
    }
}

static Sheet *open_sheet(const char *path, GError **error) {
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        fail(error, "%s: not a file or a folder that can be read", path);
        return NULL;
    }
    g_autoptr(Document) document = document_read(path, error);
    return document != NULL ? sheet_read(document_root(document), error) : NULL;
}

static void add_file(Marks *marks, const char *path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Sheet) sheet = open_sheet(path, &error);
    g_autoptr(Lesson) lesson = sheet != NULL ? lesson_for(marks, sheet, &error) : NULL;
    Row row = {g_string_new(NULL)};
    csv_append_text(row.fields, path);
    append_field(row.fields, sheet != NULL ? sheet->student : "");
    append_field(row.fields, sheet != NULL ? sheet->seed : "");
    append_field(row.fields, sheet != NULL ? sheet->lesson : "");
    if (lesson != NULL && sheet_fits(sheet, lesson, &error)) {
        append_marks(&row, sheet, lesson);
    } else {
        g_prefix_error(&error, "%s%s", sheet != NULL ? path : "", sheet != NULL ? ": " : "");
        g_ptr_array_add(marks->problems, g_strdup(error->message));
        append_field(g_string_append(row.fields, ",,,"), error->message);
    }
    marks->most_questions = MAX(marks->most_questions, row.question_count);
    g_array_append_val(marks->rows, row);
}

// Hidden files, an archiver's litter, and the marks of an earlier run.
static bool is_passed_over(const char *name) {
    return name[0] == '.' || strcmp(name, "__MACOSX") == 0 || g_str_has_suffix(name, ".csv");
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void add_path(Marks *marks, const char *path, int depth) {
    const bool may_enter =
        depth == 0 || (depth <= DEEPEST_FOLDER && !g_file_test(path, G_FILE_TEST_IS_SYMLINK));
    g_autoptr(GDir) folder = may_enter ? g_dir_open(path, 0, NULL) : NULL;
    if (folder == NULL) {
        add_file(marks, path);
        return;
    }
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(folder)) != NULL;) {
        if (!is_passed_over(name)) {
            g_ptr_array_add(paths, g_build_filename(path, name, NULL));
        }
    }
    g_ptr_array_sort(paths, compare_names);
    for (guint i = 0; i < paths->len; i++) {
        add_path(marks, paths->pdata[i], depth + 1);
    }
}

void marks_add(Marks *marks, const char *path) {
    add_path(marks, path, 0);
}

int marks_count(const Marks *marks) {
    return (int)marks->rows->len;
}

const GPtrArray *marks_problems(const Marks *marks) {
    return marks->problems;
}

char *marks_csv(const Marks *marks) {
    GString *csv =
        g_string_new("file,student,seed,lesson,questions,right,right_first_time,problem");
    for (int number = 1; number <= marks->most_questions; number++) {
        g_string_append_printf(csv, ",q%d,q%d_typed,q%d_key", number, number, number);
    }
    for (guint i = 0; i < marks->rows->len; i++) {
        const Row *row = &g_array_index(marks->rows, Row, i);
        g_string_append_printf(csv, "\n%s", row->fields->str);
        for (int absent = row->question_count; absent < marks->most_questions; absent++) {
            g_string_append(csv, ",,,");
        }
    }
    return g_string_free(g_string_append_c(csv, '\n'), false);
}
