#include "display/wire/cast.h"

#include "base/output.h"
#include "base/text.h"
#include "display/wire/encoder.h"

#include <jansson.h>
#include <math.h>

static const Dialect player_dialect = {.unicode = true, .erases_in_color = true};

struct Cast {
    Output *output;
    Encoder *encoder;
    GString *text; // of the next event
    int rows;
};

// Takes the value.
static bool write_line(Cast *cast, json_t *value) {
    char *json = json_dumps(value, JSON_REAL_PRECISION(12));
    g_autofree char *line = g_strconcat(json, "\n", NULL);
    free(json);
    json_decref(value);
    return output_write(cast->output, line, strlen(line));
}

static bool write_event(Cast *cast, double seconds) {
    json_t *event = json_pack("[fss]", round(seconds * 1e6) / 1e6, "o", cast->text->str);
    g_string_truncate(cast->text, 0);
    return write_line(cast, event);
}

Cast *cast_open(const char *path, int columns, int rows, const char *title, GError **error) {
    Output *output = output_open(path, error);
    if (output == NULL) {
        return NULL;
    }
    Cast *cast = g_new(Cast, 1);
    *cast = (Cast){output, encoder_new(), g_string_new("\033[?25l\033[?7l"), rows};
    g_autofree char *printable = title != NULL && *title != '\0' ? text_printable(title) : NULL;
    write_line(cast, json_pack("{si si si ss* s{ss}}", "version", 2, "width", columns, "height",
                               rows, "title", printable, "env", "TERM", "xterm-256color"));
    return cast;
}

bool cast_add_frame(Cast *cast, const Grid *grid, double seconds, bool still) {
    encoder_aim(cast->encoder, grid, player_dialect, still ? -INFINITY : seconds);
    encoder_write(cast->encoder, seconds, SIZE_MAX, cast->text);
    return cast->text->len == 0 || write_event(cast, seconds);
}

bool cast_finish(Cast *cast, double seconds, GError **error) {
    g_string_append_printf(cast->text, "\033[m\033[?7h\033[%dH\033[?25h", cast->rows);
    write_event(cast, seconds);
    return output_finish(cast->output, error);
}

void cast_free(Cast *cast) {
    output_free(cast->output);
    encoder_free(cast->encoder);
    g_string_free(cast->text, TRUE);
    g_free(cast);
}
