// assimp 5.2 does not notice the end of a PLY file: it waits for ever in a cut header, and invents
// the faces that a cut body lacks. So the file is first measured against its header. No vertex or
// face is read here.
#include "shape/import.h"

#include "base/error.h"

#include <stdio.h>
#include <string.h>

enum {
    LONGEST_LINE = 4096,
    MOST_FIELDS = 256,
    MOST_ELEMENTS = 32,
};

// Sizes are in bytes. A list starts with its length; a single value has a `length_size` of 0.
typedef struct {
    int length_size, value_size;
} Field;

typedef struct {
    gint64 count;
    int field_count;
    Field fields[MOST_FIELDS];
} Element;

typedef struct {
    bool is_text, is_big_endian;
    long fields_start; // where in the header the first element's are declared
    long header_size;
    int element_count;
    Element elements[MOST_ELEMENTS];
} Layout;

static int size_of_type(const char *type) {
    if (strstr(type, "char") != NULL || g_str_has_suffix(type, "8")) {
        return 1;
    }
    if (strstr(type, "short") != NULL || g_str_has_suffix(type, "16")) {
        return 2;
    }
    return strcmp(type, "double") == 0 || g_str_has_suffix(type, "64") ? 8 : 4;
}

// False if the header declares more than a Layout holds.
static bool note_declaration(Layout *layout, char words[4][32]) {
    if (strcmp(words[0], "format") == 0) {
        layout->is_text = strcmp(words[1], "ascii") == 0;
        layout->is_big_endian = strcmp(words[1], "binary_big_endian") == 0;
    } else if (strcmp(words[0], "element") == 0) {
        if (layout->element_count == MOST_ELEMENTS) {
            return false;
        }
        layout->elements[layout->element_count++].count = g_ascii_strtoll(words[2], NULL, 10);
    } else if (strcmp(words[0], "property") == 0 && layout->element_count > 0) {
        Element *element = &layout->elements[layout->element_count - 1];
        if (element->field_count == MOST_FIELDS) {
            return false;
        }
        element->fields[element->field_count++] =
            strcmp(words[1], "list") == 0 ? (Field){size_of_type(words[2]), size_of_type(words[3])}
                                          : (Field){0, size_of_type(words[1])};
    }
    return true;
}

static bool read_layout(FILE *file, Layout *layout) {
    char line[LONGEST_LINE];
    while (fgets(line, sizeof line, file) != NULL) {
        char words[4][32] = {""};
        sscanf(line, "%31s %31s %31s %31s", words[0], words[1], words[2], words[3]);
        if (strcmp(words[0], "end_header") == 0) {
            return true;
        }
        if (!note_declaration(layout, words)) {
            return false;
        }
        if (layout->element_count == 1 && layout->fields_start == 0) {
            layout->fields_start = ftell(file);
        }
    }
    return false;
}

// Passes one value, and returns what it would be as a list's length, or -1 at the end of the file.
static gint64 pass_word(FILE *file) {
    int c = getc_unlocked(file);
    while (c != EOF && c <= ' ') {
        c = getc_unlocked(file);
    }
    gint64 number = c == EOF ? -1 : 0;
    for (; c > ' '; c = getc_unlocked(file)) {
        number = (number * 10 + (c & 0xf)) & G_MAXINT32;
    }
    return number;
}

static gint64 pass_value(FILE *file, const Layout *layout, int size) {
    if (layout->is_text) {
        return pass_word(file);
    }
    guint64 number = 0;
    for (int i = 0; i < size; i++) {
        const int byte = getc_unlocked(file);
        if (byte == EOF) {
            return -1;
        }
        number |= (guint64)byte << 8 * (layout->is_big_endian ? size - 1 - i : i);
    }
    return (gint64)(number & G_MAXINT32);
}

static bool pass_record(FILE *file, const Layout *layout, const Element *element) {
    for (const Field *field = element->fields; field < element->fields + element->field_count;
         field++) {
        gint64 values = field->length_size == 0 ? 1 : pass_value(file, layout, field->length_size);
        while (values > 0 && pass_value(file, layout, field->value_size) >= 0) {
            values--;
        }
        if (values != 0) {
            return false;
        }
    }
    return element->field_count > 0;
}

static bool is_whole(FILE *file, Layout *layout, GError **error) {
    if (!read_layout(file, layout)) {
        return fail(error, "not a PLY file, or its header is cut short");
    }
    layout->header_size = ftell(file);
    for (int i = 0; i < layout->element_count; i++) {
        const Element *element = &layout->elements[i];
        for (gint64 record = 0; record < element->count; record++) {
            if (!pass_record(file, layout, element)) {
                return fail(error,
                            "the file is cut short: it ends after %" G_GINT64_FORMAT
                            " of %" G_GINT64_FORMAT " vertices or faces",
                            record, element->count);
            }
        }
    }
    return true;
}

// assimp takes a first byte of data that happens to be CR or LF for more of the header's last line.
// So each record of the first element is given a harmless byte to start with.
static GString *padded(const GString *contents, FILE *file, const Layout *layout) {
    GString *copy = g_string_new_len(contents->str, layout->header_size);
    g_string_insert(copy, layout->fields_start, "property uchar padding\n");
    long copied = layout->header_size;
    fseek(file, copied, SEEK_SET);
    for (gint64 record = 0; record < layout->elements[0].count; record++) {
        pass_record(file, layout, &layout->elements[0]);
        const long end = ftell(file);
        g_string_append_len(g_string_append_c(copy, '#'), contents->str + copied, end - copied);
        copied = end;
    }
    return g_string_append_len(copy, contents->str + copied, (long)contents->len - copied);
}

bool import_ply_prepare(GString *contents, GError **error) {
    g_autofree Layout *layout = g_new0(Layout, 1);
    FILE *file = fmemopen(contents->str, contents->len, "rb");
    const bool whole = is_whole(file, layout, error);
    const bool needs_padding = whole && !layout->is_text && layout->element_count > 0 &&
                               g_ascii_isspace(contents->str[layout->header_size]);
    g_autoptr(GString) copy = needs_padding ? padded(contents, file, layout) : NULL;
    fclose(file);
    if (copy != NULL) {
        g_string_append_len(g_string_truncate(contents, 0), copy->str, (gssize)copy->len);
    }
    return whole;
}
