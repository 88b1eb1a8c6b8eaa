// What the cells of a picture may be made of.
#pragma once

#include <stdbool.h>

typedef enum {
    GLYPHS_ASCII,
    GLYPHS_BLOCKS,
    GLYPHS_BRAILLE,
} Glyphs;

typedef enum {
    DEPTH_NONE,
    DEPTH_16,
    DEPTH_256,
    DEPTH_TRUECOLOR,
} ColorDepth;

// In the order of the enums, ending with NULL.
extern const char *const glyphs_names[];
extern const char *const color_depth_names[];

typedef struct {
    Glyphs glyphs;
    ColorDepth depth;
    const char *ramp;      // UTF-8, dark to bright, one cell each; NULL or "" for the built-in one
    bool light_background; // the terminal's own colours are dark on light
} Look;
