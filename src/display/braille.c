// The braille look: eight dots a cell, dithered by brightness and outlined.
#include "display/cell_row.h"
#include "display/dots.h"

enum {
    BRAILLE_BLANK = 0x2800,
    BRAILLE_DOWN = 4,
};

#define DOT_COVERAGE 0.03f

// Unicode numbers the dots down each column, and added the bottom row later.
static const uint8_t dot_bits[BRAILLE_DOWN][CELL_ROW_ACROSS] = {
    {0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};

static void choose_glyphs(const CellRow *row, const uint8_t *dots, int stride) {
    for (int x = 0; x < row->count; x++) {
        int pattern = 0;
        int count = 0;
        for (int down = 0; down < BRAILLE_DOWN; down++) {
            for (int across = 0; across < CELL_ROW_ACROSS; across++) {
                const int inked = dots[down * stride + x * CELL_ROW_ACROSS + across] & DOT_INKED;
                pattern |= inked * dot_bits[down][across];
                count += inked;
            }
        }
        // Some fonts draw the blank pattern as eight small rings.
        row->glyph[x] = pattern != 0 ? BRAILLE_BLANK + pattern : ' ';
        row->coverage[x] = count * DOT_COVERAGE;
    }
}

void braille_draw(const Drawing *drawing) {
    const int stride = drawing->image->stride;
    g_auto(CellRow) row = cell_row_new(drawing->area.width);
    g_auto(Edges) edges = edges_find(drawing->image);
    g_autofree uint8_t *dots = g_malloc_n(BRAILLE_DOWN, stride);
    for (int y = 0; y < drawing->area.height; y++) {
        const int top = y * BRAILLE_DOWN;
        for (int down = 0; down < BRAILLE_DOWN; down++) {
            LANES_PICK(dots_row)(drawing, &edges, top + down, dots + down * stride);
        }
        LANES_PICK(cell_row_read)(&row, drawing->image, top, BRAILLE_DOWN, drawing->tone);
        choose_glyphs(&row, dots, stride);
        cell_row_write(&row, drawing->look.depth, drawing_row(drawing, y));
    }
}
