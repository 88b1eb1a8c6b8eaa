#include "support/command.h"

#include "support/test.h"

#include <sys/wait.h>

Outcome command_run(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *script = g_strconcat("halflight() { \"$0\" \"$@\"; }; ", line, NULL);
    const char *words[] = {"/bin/sh", "-c", script, HALFLIGHT, NULL};
    Outcome outcome = {0};
    int status = 0;
    ck_assert(g_spawn_sync(test_path("."), (char **)words, NULL, G_SPAWN_DEFAULT, NULL, NULL,
                           &outcome.out, &outcome.err, &status, NULL));
    outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return outcome;
}

void outcome_clear(Outcome *outcome) {
    g_free(outcome->out);
    g_free(outcome->err);
}
