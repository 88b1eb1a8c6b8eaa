// Decides how closely a frame in 24-bit colour is followed, by setting the price of a byte.
#pragma once

#include "display/wire/redraw.h"

// Prices are in error for each byte: see stroke.h.
typedef struct {
    float quality_price;   // what the picture deserves
    float budget_price;    // what the link forces, or 0
    float bytes_per_guess; // what plans have really cost
    GArray *strokes;
} Painter;

Painter painter_start(void);
void painter_clear(Painter *painter);

// `errors` holds the staleness of each cell, and `error` is their sum. Returns whether there was
// room for all that the eye would notice.
bool painter_paint(Painter *painter, Redraw redraw, const float *errors, double error);
