// Marking a folder of answers files. Every answer is judged afresh against the renderer.
#pragma once

#include "lesson/lesson.h"

typedef struct Marks Marks;

// `own_lessons` are the paths of the teacher's lesson files, ending with NULL. An answers file can
// name one of those or a built-in lesson, and never causes any other file to be opened.
Marks *marks_new(const char *const *own_lessons, GError **error);
void marks_free(Marks *marks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Marks, marks_free)

// One row for a file, or for each file in a folder and the folders within it. A file that cannot be
// marked gets a row that says why.
void marks_add(Marks *marks, const char *path);

int marks_count(const Marks *marks);
// A message for each such file.
const GPtrArray *marks_problems(const Marks *marks);
char *marks_csv(const Marks *marks);
