#include "display/bands.h"

#include "display/srgb.h"

enum {
    BAND_PIXELS = 32 * 1024, // at 20 bytes each, they stay in a second-level cache
    ROWS_MULTIPLE = 8,       // whole packets, and some for each thread
};

Bands bands_start(const ImageSource *source) {
    return (Bands){.source = source, .hexes = g_new(uint32_t, source->width + WIDEST_LANES)};
}

void bands_clear(Bands *bands) {
    image_clear(&bands->image);
    g_clear_pointer(&bands->hexes, g_free);
}

int bands_seek(Bands *bands, int y) {
    const ImageSource *source = bands->source;
    if (y < bands->top || y >= bands->top + bands->image.height) {
        const int rows = MAX(1, BAND_PIXELS / source->width / ROWS_MULTIPLE) * ROWS_MULTIPLE;
        bands->top = y - y % rows;
        if (bands->image.red == NULL) {
            image_resize(&bands->image, source->width, MIN(rows, source->height));
        }
        // The last band is shorter, and borrows the same memory.
        bands->image.height = MIN(rows, source->height - bands->top);
        source->trace(source->context, bands->top, &bands->image);
    }
    return y - bands->top;
}

const uint32_t *bands_srgb_row(Bands *bands, int y) {
    const int row = bands_seek(bands, y);
    LANES_PICK(srgb_row)(&bands->image, row, bands->source->tone, bands->hexes);
    return bands->hexes;
}
