// halflight list and halflight show: the built-in demos and lessons.
#include "base/name.h"
#include "cli/commands.h"
#include "scene/builtin.h"

static const char *const kind_names[] = {"demos", "lessons", NULL};
static const Builtin *const kinds[] = {builtin_demos, builtin_lessons};

static bool list(const Arguments *arguments, GError **error) {
    const char *wanted = arguments_operand(arguments, 0);
    if (wanted != NULL && name_index(wanted, kind_names) < 0) {
        g_autofree char *hint = name_hint(wanted, kind_names);
        return fail_usage(error, "there is no list of '%s'%s", wanted, hint);
    }
    g_autoptr(GString) lines = g_string_new(NULL);
    for (int kind = 0; kind_names[kind] != NULL; kind++) {
        const char *label = wanted != NULL                 ? ""
                            : kinds[kind] == builtin_demos ? "demo    "
                                                           : "lesson  ";
        const bool listed = wanted == NULL || name_equal(wanted, kind_names[kind]);
        for (const Builtin *builtin = kinds[kind]; listed && builtin->name != NULL; builtin++) {
            g_autofree char *title = builtin_title(builtin);
            g_string_append_printf(lines, "%-16s %s%s\n", builtin->name, label, title);
        }
    }
    return print_text(lines->str, error);
}

static bool show(const Arguments *arguments, GError **error) {
    const char *name = arguments_operand(arguments, 0);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int kind = 0; kind_names[kind] != NULL; kind++) {
        for (const Builtin *builtin = kinds[kind]; builtin->name != NULL; builtin++) {
            if (name == NULL || name_equal(name, builtin->name)) {
                return print_text(builtin->text, error);
            }
            g_ptr_array_add(names, (void *)builtin->name);
        }
    }
    g_ptr_array_add(names, NULL);
    g_autofree char *hint = name_hint(name, (const char *const *)names->pdata);
    return fail_at(error, (Origin){name}, "no such demo or lesson%s", hint);
}

const Command list_command = {"list", "[demos|lessons]", "The built-in names, one a line", 0, 1,
                              list};
const Command show_command = {"show", "[NAME]", "Print a demo or lesson, to start your own from",
                              0,      1,        show};
