#include "cli/scene_options.h"

#include "base/progress.h"
#include "scene/property.h"

static const Option set_option = {
    "set", "PATH=VALUE", "Override a scene property, as lights.lamp.intensity=40; repeatable",
    .repeats = true};
static const Option time_option = {"time", "HH:MM[:SS]|now",
                                   "The time of day to start at; now also follows the wall clock"};
static const Option date_option = {"date", "YYYY-MM-DD",
                                   "The date of the real sun and moon; by default today"};
static const Option place_option = {
    "place", "LAT,LON",
    "Show the real sun and moon there, north and east positive; times are in the TZ zone"};
static const Option ramp_option = {"ramp", "CHARACTERS", "A ramp of your own, from dark to bright"};
static const Option term_option = {"view", "TERM", "Show one term of the lighting",
                                   .choices = term_names};
static const Option light_option = {"light", "NAME", "Show one light alone"};
static const Option compare_option = {
    "compare", "PATH=A,B",
    "Two values of a property side by side, as shading.model=lambert,half-lambert"};

const OptionGroup scene_options = {
    "Scene",
    (const Option *const[]){&set_option, &time_option, &date_option, &place_option, &term_option,
                            &light_option, &compare_option, &ramp_option, NULL},
};

// Options that are short for one --set.
static const struct {
    const Option *option;
    const char *path;
} shorthands[] = {
    {&time_option, "day.start"}, {&date_option, "day.date"},    {&place_option, "day.place"},
    {&term_option, "view.term"}, {&light_option, "view.light"}, {&ramp_option, "view.ramp"},
};

static const char *intern_part(const char *start, const char *end) {
    g_autofree char *part = g_strndup(start, (gsize)(end - start));
    return g_intern_string(g_strstrip(part));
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

static void add(GArray *overrides, const Given *given, const char *path, const char *text) {
    g_autofree char *option = g_strdup_printf("--%s %.60s", given->option->name, given->text);
    const Override override = {path, text, g_intern_string(option), given->option == &time_option};
    g_array_append_val(overrides, override);
}

static bool add_overrides(GArray *overrides, const Given *given, GError **error) {
    if (given->option == &time_option) {
        add(overrides, given, "day.real_clock", "false");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(shorthands); i++) {
        if (given->option == shorthands[i].option) {
            add(overrides, given, shorthands[i].path, given->text);
        }
    }
    if (given->option != &set_option && given->option != &compare_option) {
        return true;
    }
    const char *equals = strchr(given->text, '=');
    const char *comma = equals != NULL ? dividing_comma(equals) : NULL;
    if (equals == NULL || (given->option == &compare_option && comma == NULL)) {
        return fail_usage(error, "--%s needs %s, not '%s'", given->option->name,
                          given->option->value, given->text);
    }
    if (given->option == &set_option) {
        add(overrides, given, intern_part(given->text, equals), equals + 1);
    } else {
        add(overrides, given, "compare.path", intern_part(given->text, equals));
        add(overrides, given, "compare.left", intern_part(equals + 1, comma));
        add(overrides, given, "compare.right", comma + 1);
    }
    return true;
}

bool scene_options_source(const Arguments *arguments, SceneSource *source, GError **error) {
    *source =
        (SceneSource){arguments_operand(arguments, 0), g_array_new(FALSE, FALSE, sizeof(Override))};
    for (guint i = 0; i < arguments->given->len; i++) {
        if (!add_overrides(source->overrides, &g_array_index(arguments->given, Given, i), error)) {
            return false;
        }
    }
    return true;
}

// assimp does not say how far it has come, so the bar creeps on ever more slowly.
static bool show_loading(void *progress, const char *path G_GNUC_UNUSED, double seconds) {
    progress_update(progress, seconds / (seconds + 5));
    return true;
}

Scene *scene_options_open_source(const SceneSource *source, GError **error) {
    g_auto(Progress) progress = progress_start("Loading (Ctrl-C cancels)");
    const Patience patience = {show_loading, &progress};
    Scene *scene = scene_source_open(source, &patience, error);
    if (scene != NULL) {
        scene->access.patience = NULL;
    }
    return scene;
}

Scene *scene_options_open(const Arguments *arguments, GError **error) {
    g_auto(SceneSource) source = {0};
    return scene_options_source(arguments, &source, error)
               ? scene_options_open_source(&source, error)
               : NULL;
}
