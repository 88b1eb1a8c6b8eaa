#include "scene/builtin.h"
#include "scene/read.h"
#include "ui/handlers.h"
#include "ui/state.h"

static Scene *open_demo(const Builtin *demo) {
    g_autoptr(Document) document = builtin_parse(demo, NULL);
    return scene_read(document_root(document), (FileAccess){"."}, NULL);
}

// The user's own scene takes its turn among the demos.
void cycle_demo(App *app, int which) {
    if (app->guide.panel != NULL) {
        app_notify(app, "A lesson has its own scene");
        return;
    }
    int count = 0;
    while (builtin_demos[count].name != NULL) {
        count++;
    }
    const int own = app->own != NULL;
    app->demo = cycle(app->demo + own, -action_direction(which), count + own) - own;
    edit_open(app, app->demo < 0 ? scene_copy(app->own) : open_demo(&builtin_demos[app->demo]),
              "the change of demo");
    app_notify(app, "%s%s%s", app->demo < 0 ? "Your scene" : builtin_demos[app->demo].name,
               app->scene->title[0] != '\0' ? ": " : "", app->scene->title);
}

void reset_scene(App *app, int which G_GNUC_UNUSED) {
    const Pin pin = app->pin;
    edit_open(app, scene_copy(app->opened), "the reset");
    app->pin = pin;
    app_notify(app, "Reset; u undoes it");
}

void undo_or_redo(App *app, int which) {
    const HistoryWay way = which == 0 ? HISTORY_UNDO : HISTORY_REDO;
    const char *change = history_step(&app->history, way, &app->scene);
    app->scene_changed = true;
    if (change == NULL) {
        app_notify(app, "Nothing to %s", way == HISTORY_UNDO ? "undo" : "redo");
    } else {
        app_notify(app, "%s %s", way == HISTORY_UNDO ? "Undid" : "Redid", change);
    }
}

static bool set_typed(App *app, const char *text, GError **error) {
    g_autoptr(GArray) overrides = overrides_new();
    return (overrides_add_setting(overrides, text, NULL) ||
            fail(error, "type PATH=VALUE, as shading.exposure=2")) &&
           edit_override(app, overrides, g_array_index(overrides, Override, 0).path, error);
}

void ask_setting(App *app, int which G_GNUC_UNUSED) {
    prompt_open(&app->prompt, "Set PATH=VALUE:", "", set_typed);
}
