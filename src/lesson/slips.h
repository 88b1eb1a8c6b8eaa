// The usual ways to get a number wrong, tried on every question so that no teacher need list them.
#pragma once

#include "lesson/lesson.h"

// Measures the step's reveal again with each slip made, and adds the results to its question.
void slips_add_usual(const Step *step, const char *measure);
