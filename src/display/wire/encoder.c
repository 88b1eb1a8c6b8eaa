#include "display/wire/encoder.h"

#include "display/wire/plain.h"
#include "display/wire/printer.h"

#include <math.h>

struct Encoder {
    Grid wanted;
    Grid shown;
    Pen pen;
};

Encoder *encoder_new(void) {
    return g_new0(Encoder, 1);
}

void encoder_free(Encoder *encoder) {
    grid_clear(&encoder->wanted);
    grid_clear(&encoder->shown);
    g_free(encoder);
}

void encoder_forget_screen(Encoder *encoder) {
    grid_clear(&encoder->shown);
}

void encoder_aim(Encoder *encoder, const Grid *grid, double now G_GNUC_UNUSED) {
    grid_resize(&encoder->wanted, grid->columns, grid->rows);
    memcpy(encoder->wanted.cells, grid->cells, sizeof(Cell) * grid->columns * grid->rows);
}

void encoder_write(Encoder *encoder, Dialect dialect, double now G_GNUC_UNUSED,
                   size_t budget G_GNUC_UNUSED, GString *out) {
    Grid *wanted = &encoder->wanted;
    Printer printer = {out, dialect, wanted->columns, UNKNOWN, UNKNOWN, encoder->pen};
    if (!dialect.unicode) {
        plain_replace_glyphs(wanted);
    }
    if (encoder->shown.columns != wanted->columns || encoder->shown.rows != wanted->rows) {
        grid_resize(&encoder->shown, wanted->columns, wanted->rows);
        printer_clear_screen(&printer);
    }
    for (int y = 0; y < wanted->rows; y++) {
        for (int x = 0; x < wanted->columns; x++) {
            const Cell *cell = grid_at(wanted, x, y);
            if (memcmp(cell, grid_at(&encoder->shown, x, y), sizeof *cell) != 0 &&
                cell->glyph != GLYPH_COVERED) {
                printer_put(&printer, x, y, *cell);
            }
            *grid_at(&encoder->shown, x, y) = *cell;
        }
    }
    encoder->pen = printer.pen;
}

double encoder_due(const Encoder *encoder) {
    return encoder->shown.columns == encoder->wanted.columns ? INFINITY : 0;
}
