#include "lesson/prose.h"

#include "base/text.h"

#include <stdbool.h>

static bool is_operator(const char *word) {
    return word[0] != '\0' && word[1] == '\0' && strchr("=+-*/", word[0]) != NULL;
}

static bool belong_together(const char *word, const char *next) {
    const bool opens_arguments =
        g_str_has_suffix(word, ",") && strchr(word, '(') != NULL && strchr(word, ')') == NULL;
    return is_operator(word) || is_operator(next) || opens_arguments;
}

char **prose_wrap(const char *text, int width) {
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    g_autoptr(GString) tied = g_string_new(NULL);
    for (int i = 0, run = 0; words[i] != NULL; i++) {
        g_string_append(tied, words[i]);
        if (words[i + 1] != NULL) {
            run += text_width(words[i]) + 1;
            const bool ties = belong_together(words[i], words[i + 1]) &&
                              run + text_width(words[i + 1]) <= width / 2;
            g_string_append(tied, ties ? NO_BREAK_SPACE : " ");
            run = ties ? run : 0;
        }
    }
    char **lines = text_wrap(tied->str, width);
    for (char **line = lines; *line != NULL; line++) {
        GString *untied = g_string_new(*line);
        g_string_replace(untied, NO_BREAK_SPACE, " ", 0);
        g_free(*line);
        *line = g_string_free(untied, false);
    }
    return lines;
}
