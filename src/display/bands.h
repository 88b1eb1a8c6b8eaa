// Walks through a large picture row by row, holding only a few bands of it at a time. Where the
// source allows, other threads trace the next bands while this one is being written.
#pragma once

#include "display/export.h"

typedef enum {
    BANDS_DOWNWARDS,
    BANDS_UPWARDS,
} BandOrder;

typedef struct Bands Bands;

Bands *bands_new(const ImageSource *source, BandOrder order);
void bands_free(Bands *bands);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bands, bands_free)

// Each of these takes the next row, and its answer lasts until the next call.
// The band that holds it, and which row it is there.
const Image *bands_next_row(Bands *bands, int *y);
// Its pixels as 0xrrggbb.
const uint32_t *bands_next_srgb(Bands *bands);
