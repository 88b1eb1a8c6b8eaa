#include "display/picture.h"

#include "display/srgb.h"

PixelsPerCell picture_pixels_per_cell(Look look) {
    return look.glyphs == GLYPHS_BLOCKS ? (PixelsPerCell){1, 2} : (PixelsPerCell){2, 3};
}

uint32_t picture_srgb(Rgb color, Tone tone) {
    float planes[3][WIDEST_LANES] = {{color.x}, {color.y}, {color.z}};
    const Image image = {1, 1, WIDEST_LANES, planes[0], planes[1], planes[2]};
    uint32_t hexes[WIDEST_LANES];
    LANES_PICK(srgb_row)(&image, 0, tone, hexes);
    return hexes[0];
}

Ink picture_ink(uint32_t hex, ColorDepth depth) {
    const int r = srgb_red(hex);
    const int g = srgb_green(hex);
    const int b = srgb_blue(hex);
    if (depth == DEPTH_256) {
        return INK_PALETTE + 16 + r / 43 * 36 + g / 43 * 6 + b / 43;
    }
    if (depth == DEPTH_16) {
        return INK_PALETTE + r / 128 + g / 128 * 2 + b / 128 * 4;
    }
    return depth == DEPTH_NONE ? INK_DEFAULT : hex;
}

static Cell ramp_cell(uint32_t hex, Look look) {
    return (Cell){" .:;+xo&#@"[srgb_green(hex) * 10 / 256], picture_ink(hex, look.depth),
                  picture_ink((hex >> 2 & 0x3f3f3f) * 3, look.depth), 0};
}

Cell picture_swatch(Rgb color, Tone tone, Look look) {
    return ramp_cell(picture_srgb(color, tone), look);
}

void picture_draw(Grid *grid, Rect area, const Image *image, Tone tone, Look look) {
    const PixelsPerCell fine = picture_pixels_per_cell(look);
    g_autofree uint32_t *upper = g_new(uint32_t, 2 * image->stride);
    uint32_t *lower = upper + image->stride;
    for (int y = 0; y < area.height; y++) {
        LANES_PICK(srgb_row)(image, y * fine.down, tone, upper);
        LANES_PICK(srgb_row)(image, y * fine.down + 1, tone, lower);
        for (int x = 0; x < area.width; x++) {
            *grid_at(grid, area.x + x, area.y + y) =
                look.glyphs == GLYPHS_BLOCKS ? (Cell){0x2580, picture_ink(upper[x], look.depth),
                                                      picture_ink(lower[x], look.depth), 0}
                                             : ramp_cell(lower[x * fine.across], look);
        }
    }
}
