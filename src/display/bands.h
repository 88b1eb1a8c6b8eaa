// Walks through a large picture row by row, holding only a band of it at a time.
#pragma once

#include "display/export.h"

typedef struct {
    const ImageSource *source;
    Image image;
    int top; // the picture's row that is the image's first
    uint32_t *hexes;
} Bands;

Bands bands_start(const ImageSource *source);
void bands_clear(Bands *bands);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bands, bands_clear)

// Brings the picture's row `y` into `image`, and says which row it is there.
int bands_seek(Bands *bands, int y);

// The picture's row `y` as 0xrrggbb, until the next call.
const uint32_t *bands_srgb_row(Bands *bands, int y);
