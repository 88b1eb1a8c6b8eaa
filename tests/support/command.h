// Runs the real program without a terminal.
#pragma once

#include <glib.h>

typedef struct {
    int status; // or 128 plus a signal's number
    char *out;
    char *err;
} Outcome;

// A line for sh, in the test's own folder, in which `halflight` is the program that was built.
Outcome command_run(const char *format, ...) G_GNUC_PRINTF(1, 2);
void outcome_clear(Outcome *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, outcome_clear)
