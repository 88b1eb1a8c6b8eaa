// halflight mark: a folder of saved answers, as one table.
#include "base/output.h"
#include "cli/commands.h"
#include "cli/view_options.h"
#include "lesson/marks.h"

static const Option lesson_option = {"lesson", "FILE", "A lesson of your own that was answered",
                                     .repeats = true};

static bool run(const Arguments *arguments, GError **error) {
    g_autoptr(GPtrArray) lessons = g_ptr_array_new();
    for (guint i = 0; i < arguments->given->len; i++) {
        const Given *given = &g_array_index(arguments->given, Given, i);
        if (given->option == &lesson_option) {
            g_ptr_array_add(lessons, (char *)given->text);
        }
    }
    g_ptr_array_add(lessons, NULL);
    g_autoptr(Marks) marks = marks_new((const char *const *)lessons->pdata, error);
    if (marks == NULL) {
        return false;
    }
    for (guint i = 0; i < arguments->operands->len; i++) {
        marks_add(marks, arguments->operands->pdata[i]);
    }
    if (marks_count(marks) == 0) {
        return fail(error, "%s: there are no answers files here", arguments_operand(arguments, 0));
    }
    g_autofree char *csv = marks_csv(marks);
    if (!output_save(arguments_output(arguments), csv, strlen(csv), error)) {
        return false;
    }
    const GPtrArray *problems = marks_problems(marks);
    for (guint i = 0; i < problems->len; i++) {
        print_message(problems->pdata[i]);
    }
    return problems->len == 0 ||
           fail(error, "%u of %d files could not be marked", problems->len, marks_count(marks));
}

static const OptionGroup mark_options = {
    "Marking", (const Option *const[]){&lesson_option, &output_option, NULL}};

const Command mark_command = {
    "mark", "FOLDER|FILE...", "Mark saved answers, as CSV", 1, G_MAXINT, run, {&mark_options},
};
