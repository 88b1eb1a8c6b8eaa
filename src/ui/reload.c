// Reading the user's scene again after its file was saved.
#include "scene/write.h"
#include "ui/state.h"

static bool is_same_scene(const Scene *a, const Scene *b) {
    g_autofree char *text_a = scene_write(a, ".");
    g_autofree char *text_b = scene_write(b, ".");
    return strcmp(text_a, text_b) == 0;
}

void app_reload(App *app) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Scene) saved = scene_source_open(app->source, app->patience, &error);
    if (saved == NULL) {
        app_complain(app, "%s", error->message);
        return;
    }
    // The camera stays where the user has put it, unless the file has moved it.
    Scene *shown = scene_copy(saved);
    if (app->demo < 0 && app->own != NULL && camera_equal(saved->camera, app->own->camera)) {
        shown->camera = app->scene->camera;
    }
    const bool is_our_own_save =
        is_same_scene(shown, app->scene) && app->notice.text != NULL && !app->notice.is_error;
    const Revision *latest = g_queue_peek_head(&app->history.undo);
    const bool was_edited = latest != NULL && strcmp(latest->change, "the reload") != 0;

    g_clear_pointer(&app->own, scene_free);
    scene_free(app->opened);
    app->own = scene_copy(saved);
    app->opened = g_steal_pointer(&saved);
    app->demo = -1;
    edit_commit(app, shown, "the reload", NULL);
    if (!is_our_own_save) {
        app_notify(app, "Reloaded%s", was_edited ? "; u brings back your edits" : "");
    }
}
