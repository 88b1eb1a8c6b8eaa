#include "scene/override.h"

#include "base/text.h"
#include "scene/read.h"
#include "scene/settle.h"

GArray *overrides_new(void) {
    return g_array_new(FALSE, FALSE, sizeof(Override));
}

void overrides_add(GArray *overrides, Override override) {
    g_array_append_val(overrides, override);
}

static const char *intern_part(const char *start, const char *end) {
    g_autofree char *part = g_strndup(start, (gsize)(end - start));
    return text_intern(g_strstrip(part));
}

// The one comma that is outside all brackets, or NULL.
static const char *dividing_comma(const char *text) {
    const char *comma = NULL;
    int depth = 0;
    for (const char *at = text; *at != '\0'; at++) {
        depth += (*at == '[' || *at == '(') - (*at == ']' || *at == ')');
        if (*at == ',' && depth == 0 && comma != NULL) {
            return NULL;
        }
        comma = *at == ',' && depth == 0 ? at : comma;
    }
    return comma;
}

bool overrides_add_setting(GArray *overrides, const char *text, const char *option) {
    const char *equals = strchr(text, '=');
    if (equals != NULL) {
        overrides_add(overrides, (Override){intern_part(text, equals), equals + 1, option});
    }
    return equals != NULL;
}

bool overrides_add_comparison(GArray *overrides, const char *text, const char *option) {
    const char *equals = strchr(text, '=');
    const char *comma = equals != NULL ? dividing_comma(equals) : NULL;
    if (comma != NULL) {
        overrides_add(overrides, (Override){"compare.path", intern_part(text, equals), option});
        overrides_add(overrides,
                      (Override){"compare.left", intern_part(equals + 1, comma), option});
        overrides_add(overrides, (Override){"compare.right",
                                            intern_part(comma + 1, strchr(comma, '\0')), option});
    }
    return comma != NULL;
}

bool overrides_apply(const GArray *overrides, Scene *scene, GError **error) {
    Origin last = {0};
    for (guint i = 0; i < overrides->len; i++) {
        const Override *override = &g_array_index(overrides, Override, i);
        const bool had_day = scene->has_day;
        if (!scene_set(scene, override->path, override->text, override->option, error)) {
            return false;
        }
        scene->has_day = override->keeps_day ? had_day : scene->has_day;
        last.source = override->option;
    }
    return scene_settle(scene, last, error);
}
