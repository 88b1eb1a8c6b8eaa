#include "scene/source.h"

#include "scene/open.h"
#include "scene/read.h"
#include "scene/settle.h"

void scene_source_clear(SceneSource *source) {
    g_clear_pointer(&source->overrides, g_array_unref);
}

Scene *scene_source_open(const SceneSource *source, const Patience *patience, GError **error) {
    g_autoptr(Scene) scene = scene_open(source->name, patience, error);
    if (scene == NULL || source->overrides == NULL || source->overrides->len == 0) {
        return g_steal_pointer(&scene);
    }
    Origin last = {0};
    for (guint i = 0; i < source->overrides->len; i++) {
        const Override *override = &g_array_index(source->overrides, Override, i);
        const bool had_day = scene->has_day;
        if (!scene_set(scene, override->path, override->text, override->option, error)) {
            return NULL;
        }
        scene->has_day = override->keeps_day ? had_day : scene->has_day;
        last.source = override->option;
    }
    return scene_settle(scene, last, error) ? g_steal_pointer(&scene) : NULL;
}
