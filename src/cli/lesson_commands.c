#include "cli/commands.h"
#include "cli/lesson_check.h"

bool lesson_check_applies(const Node *root) {
    return node_find(root, "steps") != NULL;
}

bool lesson_check(const Node *root, const char *folder G_GNUC_UNUSED, GError **error) {
    return fail_at(error, root->origin, "lessons are not built yet");
}

static bool run(const Arguments *arguments G_GNUC_UNUSED, GError **error) {
    return fail(error, "lessons are not built yet");
}

const Command lesson_command = {
    "lesson", "[NAME|FILE]", "A lesson; with no name, a menu of them", 0, 1, run};
const Command worksheet_command = {
    "worksheet", "NAME|FILE", "Print a lesson's questions, or its answer key", 1, 1, run};
const Command mark_command = {"mark", "FOLDER", "Mark saved answers, as CSV", 1, 1, run};
