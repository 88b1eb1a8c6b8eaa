// Naming a 24-bit colour takes 17 bytes, and moving the cursor about 8. So strokes of nearly one
// colour, wherever they are on the screen, share a pen and are printed together.
#pragma once

#include "display/wire/redraw.h"
#include "display/wire/stroke.h"

// Returns the error that sharing has added.
float pens_paint(Redraw redraw, Stroke *strokes, int count, float price);
