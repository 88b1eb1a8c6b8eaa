// A stroke repaints a run of cells with one pen. It is made only if the error that it removes is
// worth its bytes, at a `price` in error for each byte. The price is the encoder's one tolerance.
#pragma once

#include "display/wire/dialect.h"
#include "display/wire/tint.h"

typedef enum {
    STROKE_FLAT,   // spaces
    STROKE_HALVES, // upper half blocks
    STROKE_GLYPHS, // the wanted glyphs
} StrokeKind;

typedef struct Stroke {
    Tint back, front; // the best colours for it; for half blocks, the lower and the upper
    float back_weight, front_weight; // the error that a squared level off each would add
    float gain;                      // the error that it removes
    float bytes;                     // roughly
    StrokeKind kind;
    int length, x, y;
    struct Stroke *next; // with the same pen
} Stroke;

// Appends the strokes for row `y`, given the staleness of its cells.
void stroke_find_all(const Grid *wanted, int y, const float *errors, float price, Dialect dialect,
                     GArray *strokes);

// Drops the strokes that gain least for their bytes, until about `bytes` are left. Returns how
// many.
float stroke_keep_best(GArray *strokes, float bytes);
