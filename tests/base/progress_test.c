#include "base/progress.h"
#include "support/test.h"

#include <fcntl.h>
#include <stdio.h>

static void report_half_way(double seconds_ago) {
    g_auto(Progress) progress = progress_start("Rendering");
    progress.started -= seconds_ago;
    progress.next_update -= seconds_ago;
    progress_update(&progress, 0.5);
}

// Everything that reaches a terminal on stderr, and then a full stop.
static char *shown_on_terminal(double seconds_ago) {
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    dup2(open(ptsname(terminal), O_WRONLY | O_NOCTTY), STDERR_FILENO);
    report_half_way(seconds_ago);
    fputc('.', stderr);
    GString *shown = g_string_new(NULL);
    for (char byte = 0; byte != '.' && read(terminal, &byte, 1) == 1;) {
        g_string_append_c(shown, byte);
    }
    return g_string_free(shown, FALSE);
}

TEST(long_work_shows_a_line_and_then_wipes_it) {
    g_autofree char *shown = shown_on_terminal(1000);
    assert_contains(shown, "\rRendering [##########          ] 50%, 10");
    ck_assert(g_str_has_suffix(shown, "    \r."));
}

TEST(short_work_shows_nothing) {
    g_autofree char *shown = shown_on_terminal(-1000);
    ck_assert_str_eq(shown, ".");
}

TEST(nothing_shows_while_it_is_forbidden) {
    progress_allow(false);
    g_autofree char *shown = shown_on_terminal(1000);
    ck_assert_str_eq(shown, ".");
}

TEST(nothing_goes_into_a_log) {
    const int log = open(test_file("log", ""), O_WRONLY);
    dup2(log, STDERR_FILENO);
    report_half_way(1000);
    ck_assert_int_eq(lseek(log, 0, SEEK_END), 0);
}
