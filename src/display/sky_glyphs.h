// What the ASCII look draws in a sky that is otherwise bare.
#pragma once

#include "display/cell_row.h"
#include "display/drawing.h"
#include "display/ramp.h"

// A star is too small to brighten a whole cell, so it becomes a glyph.
void sky_glyphs_stars(const CellRow *row, int y, const Drawing *drawing, const Ramp *ramp);

// Without colour, the sun, the moon and clouds take ink by how far they outshine clear sky.
void sky_glyphs_glow(const CellRow *row, const Ramp *ramp);
