#include "scene/warnings.h"

GPtrArray *scene_warnings(const Scene *scene, const Node *root) {
    GPtrArray *warnings = g_ptr_array_new_with_free_func(g_free);
    if (scene->objects->len == 0 && !scene->has_day) {
        g_ptr_array_add(warnings, error_locate(root->origin, "warning: there is nothing to see"));
    }
    return warnings;
}
