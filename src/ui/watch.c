#include "ui/watch.h"

#include <glib.h>
#include <sys/inotify.h>
#include <unistd.h>

Watch watch_start(const char *path) {
    Watch watch = {path != NULL ? inotify_init1(IN_NONBLOCK | IN_CLOEXEC) : -1};
    g_autofree char *target = path != NULL ? realpath(path, NULL) : NULL;
    const char *const paths[] = {path, target};
    for (size_t i = 0; i < G_N_ELEMENTS(paths) && paths[i] != NULL && watch.fd >= 0; i++) {
        g_autofree char *folder = g_path_get_dirname(paths[i]);
        watch.names[i] = g_path_get_basename(paths[i]);
        inotify_add_watch(watch.fd, folder, IN_CLOSE_WRITE | IN_MOVED_TO);
    }
    return watch;
}

void watch_stop(Watch *watch) {
    if (watch->fd >= 0) {
        close(watch->fd);
    }
    g_free(watch->names[0]);
    g_free(watch->names[1]);
}

bool watch_was_saved(const Watch *watch) {
    _Alignas(struct inotify_event) char events[4096];
    bool saved = false;
    for (ssize_t size; (size = read(watch->fd, events, sizeof events)) > 0;) {
        for (const char *at = events; at < events + size;) {
            const struct inotify_event *event = (const void *)at;
            const char *name = event->len > 0 ? event->name : "";
            saved |= g_strcmp0(name, watch->names[0]) == 0 || g_strcmp0(name, watch->names[1]) == 0;
            at += sizeof *event + event->len;
        }
    }
    return saved;
}
