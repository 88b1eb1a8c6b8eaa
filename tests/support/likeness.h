// How near what a terminal shows is to what was meant. Shares no code with the encoder.
#pragma once

#include "display/grid.h"

// Whether a terminal would show the two alike.
bool likeness_same_cell(Cell meant, Cell shown);

// The mean squared error in sRGB levels, over the channels of both halves of each cell that is not
// text. A glyph counts as the mix of its two colours.
double likeness_error(const Grid *meant, const Grid *shown);
double likeness_decibels(double error);

// The colour of one half of a cell in 24-bit colour, as 0xrrggbb.
uint32_t likeness_half(Cell cell, bool lower);
