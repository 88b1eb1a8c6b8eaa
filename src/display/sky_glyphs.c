#include "display/sky_glyphs.h"

// In sRGB levels.
enum {
    FAINTEST_STAR = 12, // above the rest of its cell
    MIDDLING_STAR = 110,
    BRIGHT_STAR = 180,
};

enum {
    STAR_RADIUS = 2, // pixels
};

typedef struct {
    int x, y;
    float luminance;
} Pixel;

static Pixel pixel_at(const Image *image, int x, int y) {
    x = CLAMP(x, 0, image->width - 1);
    y = CLAMP(y, 0, image->height - 1);
    return (Pixel){x, y, color_luminance(image_pixel(image, x, y))};
}

// Unlike the rim of the moon or of a cloud, a star has dark sky all around it.
static bool stands_alone(const Image *image, Pixel bright, Pixel dark) {
    const float limit = (bright.luminance + 2 * dark.luminance) / 3;
    for (int down = -STAR_RADIUS; down <= STAR_RADIUS; down += STAR_RADIUS) {
        for (int across = -STAR_RADIUS; across <= STAR_RADIUS; across += STAR_RADIUS) {
            if ((across != 0 || down != 0) &&
                pixel_at(image, bright.x + across, bright.y + down).luminance > limit) {
                return false;
            }
        }
    }
    return true;
}

static uint32_t star_glyph(int brightness, Look look, const Ramp *ramp) {
    if (ramp_is_custom(look)) {
        return ramp->glyph[brightness];
    }
    if (brightness < MIDDLING_STAR) {
        return '.';
    }
    return brightness < BRIGHT_STAR ? '+' : '*';
}

static void look_for_star(const CellRow *row, int x, int y, const Drawing *drawing,
                          const Ramp *ramp) {
    const Image *image = drawing->image;
    const PixelsPerCell size = picture_pixels_per_cell(drawing->look);
    Pixel bright = pixel_at(image, x * size.across, y * size.down);
    Pixel dark = bright;
    for (int down = 0; down < size.down; down++) {
        for (int across = 0; across < size.across; across++) {
            const Pixel pixel = pixel_at(image, x * size.across + across, y * size.down + down);
            bright = pixel.luminance > bright.luminance ? pixel : bright;
            dark = pixel.luminance < dark.luminance ? pixel : dark;
        }
    }
    if (stands_alone(image, bright, dark)) {
        row->glyph[x] = star_glyph(row->peak[x], drawing->look, ramp);
        row->coverage[x] = 0; // the sky around it is left as it is
        row->color[x] = drawing_srgb(drawing, dark.x, dark.y);
        row->accent[x] = drawing_srgb(drawing, bright.x, bright.y);
    }
}

void sky_glyphs_stars(const CellRow *row, int y, const Drawing *drawing, const Ramp *ramp) {
    for (int x = 0; x < row->count; x++) {
        if (row->peak[x] - row->brightness[x] >= FAINTEST_STAR && row->shows[x] == SHOWS_SKY) {
            look_for_star(row, x, y, drawing, ramp);
        }
    }
}

void sky_glyphs_glow(const CellRow *row, const Ramp *ramp) {
    int clear = RAMP_LEVELS;
    for (int x = 0; x < row->count; x++) {
        clear = row->shows[x] == SHOWS_SKY ? MIN(clear, row->brightness[x]) : clear;
    }
    clear += DRAWING_SKY_HAZE;
    for (int x = 0; x < row->count; x++) {
        if (row->shows[x] == SHOWS_SKY && row->brightness[x] > clear) {
            const int level = (row->brightness[x] - clear) * (RAMP_LEVELS - 1) / (255 - clear);
            row->glyph[x] = ramp->glyph[level];
        }
    }
}
