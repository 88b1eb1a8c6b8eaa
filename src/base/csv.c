#include "base/csv.h"

#include "base/text.h"

void csv_append_text(GString *line, const char *text) {
    g_autofree char *printable = g_strdelimit(text_printable(text), "\n", ' ');
    g_autoptr(GString) field = g_string_new(printable);
    const char first = printable[strspn(printable, " ")];
    if (first != '\0' && strchr("=+-@", first) != NULL) {
        g_string_prepend_c(field, '\'');
    }
    // Some spreadsheets split at semicolons.
    const char *quote = strpbrk(field->str, ",;\"") != NULL ? "\"" : "";
    g_string_replace(field, "\"", "\"\"", 0);
    g_string_append_printf(line, "%s%s%s", quote, field->str, quote);
}
