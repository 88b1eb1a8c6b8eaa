// Stand-ins for terminals that show nothing but ASCII.
#pragma once

#include "display/grid.h"

// Replaces every other glyph with the nearest printable ASCII one.
void plain_replace_glyphs(Grid *grid);
