#include "base/error.h"

char *error_locate(Origin origin, const char *cause) {
    if (origin.source == NULL) {
        return g_strdup(cause);
    }
    if (origin.line == 0) {
        return g_strdup_printf("%s: %s", origin.source, cause);
    }
    return g_strdup_printf("%s:%d:%d: %s", origin.source, origin.line, origin.column, cause);
}

G_GNUC_PRINTF(4, 0)
static void set_error(GError **error, ErrorCode code, Origin origin, const char *format,
                      va_list arguments) {
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    g_autofree char *message = error_locate(origin, cause);
    g_set_error_literal(error, g_quark_from_static_string("halflight"), (int)code, message);
}

bool fail(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_error(error, ERROR_INPUT, (Origin){0}, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_usage(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_error(error, ERROR_USAGE, (Origin){0}, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_at(GError **error, Origin origin, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_error(error, ERROR_INPUT, origin, format, arguments);
    va_end(arguments);
    return false;
}
