// Images made by hand, and the cells that they become.
#pragma once

#include "display/picture.h"

#define PLAIN_TONE ((Tone){1, TONEMAP_CLAMP, true})

typedef struct {
    Look look;
    Image image;
    Grid grid;
} Canvas;

// Black sky all over.
Canvas canvas_new(int columns, int rows, Look look);
void canvas_clear(Canvas *canvas);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Canvas, canvas_clear)

// `pixels` is cut to the image. Object 0 is the sky.
void canvas_paint(Canvas *canvas, Rect pixels, Rgb color, int object, float distance);
void canvas_paint_all(Canvas *canvas, Rgb color, int object);
void canvas_draw(Canvas *canvas);
// Draws, and gives the glyphs as lines of text.
char *canvas_text(Canvas *canvas);
