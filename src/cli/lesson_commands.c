#include "cli/commands.h"

static bool run(const Arguments *arguments G_GNUC_UNUSED, GError **error) {
    return fail(error, "lessons are not built yet");
}

const Command lesson_command = {
    "lesson", "[NAME|FILE]", "A lesson; with no name, a menu of them", 0, 1, run};
