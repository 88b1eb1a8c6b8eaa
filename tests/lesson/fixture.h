// A small lesson whose answers can be worked out by hand.
#pragma once

#include "lesson/lesson.h"

// A lamp of intensity 25 at (3, 4, 0) over a floor of albedo 0.5: at the origin d is 5, N.L is 0.8,
// and the light is 0.4.
#define FIXTURE_SCENE                                                                              \
    "scene:\n"                                                                                     \
    "  objects: [{name: floor, shape: plane, color: 0.5}]\n"                                       \
    "  lights: [{name: lamp, position: [3, 4, 0], intensity: 25}]\n"

// Its questions: a number (0.4 with no seed), a choice (b), and a formula (Lambert).
extern const char fixture_text[];

// NULL, with the error set, if the text is wrong. Its name is "quiz.yaml".
Lesson *fixture_read(const char *text, const char *seed, GError **error);
Lesson *fixture_lesson(const char *seed);
