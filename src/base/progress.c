#include "base/progress.h"

#include "base/clock.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

#define QUIET_SECONDS 0.5
#define SECONDS_BETWEEN_UPDATES 0.1

static const char full_bar[] = "####################";
static bool forbidden;

void progress_allow(bool allowed) {
    forbidden = !allowed;
}

Progress progress_start(const char *label) {
    const double now = clock_now();
    return (Progress){label, now, now + QUIET_SECONDS, 0};
}

// A job in the background would write over whatever the user is doing.
static bool is_watched(void) {
    const pid_t foreground = tcgetpgrp(STDERR_FILENO);
    return !forbidden && isatty(STDERR_FILENO) && (foreground < 0 || foreground == getpgrp());
}

static bool is_due(Progress *progress, double now) {
    if (now < progress->next_update) {
        return false;
    }
    progress->next_update = now + SECONDS_BETWEEN_UPDATES;
    return is_watched();
}

static void show(Progress *progress, const char *line) {
    progress->width = MAX(progress->width, (int)strlen(line));
    fprintf(stderr, "\r%-*s", progress->width, line);
}

void progress_update(Progress *progress, double done) {
    const double now = clock_now();
    if (done <= 0 || !is_due(progress, now)) {
        return;
    }
    const int bar = (int)strlen(full_bar);
    const double seconds_left = ceil((now - progress->started) * (1 - done) / done);
    g_autofree char *line =
        g_strdup_printf("%s [%-*.*s] %2d%%, %.0f s left", progress->label, bar, (int)(done * bar),
                        full_bar, (int)(done * 100), seconds_left);
    show(progress, line);
}

void progress_tick(Progress *progress) {
    const double now = clock_now();
    if (is_due(progress, now)) {
        g_autofree char *line =
            g_strdup_printf("%s, %.1f s", progress->label, now - progress->started);
        show(progress, line);
    }
}

void progress_clear(Progress *progress) {
    if (progress->width > 0) {
        fprintf(stderr, "\r%*s\r", progress->width, "");
        progress->width = 0;
    }
}
