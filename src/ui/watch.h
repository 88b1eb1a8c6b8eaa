// Notices when a file is saved, whether it is written in place or renamed into place.
#pragma once

#include <stdbool.h>

typedef struct {
    int fd;         // readable when something happened in the file's folder, or -1
    char *names[2]; // the file's own, and that of what it links to
} Watch;

// NULL watches nothing.
Watch watch_start(const char *path);
void watch_stop(Watch *watch);

// Call it when `fd` is readable.
bool watch_was_saved(const Watch *watch);
