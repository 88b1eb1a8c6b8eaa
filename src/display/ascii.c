// The ASCII look: a ramp on surfaces, strokes along their edges, and a clear sky.
#include "display/cell_row.h"
#include "display/drawing.h"
#include "display/outline.h"
#include "display/ramp.h"
#include "display/sky_glyphs.h"

typedef struct {
    const Drawing *drawing;
    Ramp ramp;
    CellRow row;
    int y;
} Ascii;

static void set_glyph(const CellRow *row, int x, uint32_t glyph) {
    row->glyph[x] = glyph;
    row->coverage[x] = ramp_coverage(glyph);
}

static void fill_with_ramp(const Ascii *ascii) {
    const CellRow row = ascii->row;
    const int flip = drawing_is_dark_on_light(ascii->drawing) ? RAMP_LEVELS - 1 : 0;
    for (int x = 0; x < row.count; x++) {
        const int level = row.shows[x] == SHOWS_SKY ? 0 : row.brightness[x] ^ flip;
        row.glyph[x] = ascii->ramp.glyph[level];
        row.coverage[x] = ascii->ramp.coverage[level];
    }
}

static bool is_near_edge(const Edges *edges, int x, int y) {
    uint32_t near = 0;
    for (int down = 0; down < OUTLINE_DOWN; down++) {
        uint32_t bits;
        memcpy(&bits, edges_at(edges, x * OUTLINE_ACROSS - 1, y * OUTLINE_DOWN + down),
               sizeof bits);
        near |= bits;
    }
    return near != 0;
}

static void draw_outlines(const Ascii *ascii, const Edges *edges) {
    const Drawing *drawing = ascii->drawing;
    const CellRow *row = &ascii->row;
    const bool colorless = drawing->look.depth == DEPTH_NONE;
    for (int x = 0; x < row->count; x++) {
        if (!colorless && !is_near_edge(edges, x, ascii->y)) {
            continue;
        }
        const Stroke stroke = outline_stroke(edges, x, ascii->y);
        if (stroke.glyph != 0) {
            set_glyph(row, x, (uint32_t)stroke.glyph);
            row->accent[x] = drawing_srgb(drawing, stroke.x, stroke.y);
        } else if (colorless && outline_is_beside(edges, x, ascii->y)) {
            set_glyph(row, x, ' ');
        }
    }
}

void ascii_draw(const Drawing *drawing) {
    Ascii ascii = {.drawing = drawing, .row = cell_row_new(drawing->area.width)};
    ramp_init(&ascii.ramp, drawing->look);
    const bool outlined = !ramp_is_custom(drawing->look);
    g_auto(Edges) edges = outlined ? edges_find(drawing->image) : (Edges){0};
    CellRowRead *read_row = LANES_PICK(cell_row_read);
    for (; ascii.y < drawing->area.height; ascii.y++) {
        read_row(&ascii.row, drawing->image, ascii.y * OUTLINE_DOWN, OUTLINE_DOWN, drawing->tone);
        fill_with_ramp(&ascii);
        if (drawing->look.depth == DEPTH_NONE) {
            sky_glyphs_glow(&ascii.row, &ascii.ramp);
        }
        sky_glyphs_stars(&ascii.row, ascii.y, drawing, &ascii.ramp);
        if (outlined) {
            draw_outlines(&ascii, &edges);
        }
        cell_row_write(&ascii.row, drawing->look.depth, drawing_row(drawing, ascii.y));
    }
    cell_row_clear(&ascii.row);
}
