#include "display/palette16.h"

#include "display/dither.h"
#include "display/srgb.h"

enum {
    BLACK,
    RED,
    GREEN,
    YELLOW,
    BLUE,
    MAGENTA,
    CYAN,
    LIGHT_GREY,
    DARK_GREY,
    WHITE = 15
};

enum {
    BRIGHT = 8, // added to a hue
    OWN = -1,   // on a ladder: the family's hue
    OWN_BRIGHT = -2,
    LEAST_SPREAD = 14, // between channels, for a colour to have a hue at all
};

#define TINTED 0.2f // saturations
#define VIVID 0.4f

typedef struct {
    int hue;
    float saturation;
    int value; // the largest channel
} Shade;

typedef struct {
    int below; // this value
    int back, front;
} Rung;

static const Rung grey_glyphs[] = {{70, BLACK, DARK_GREY},
                                   {125, BLACK, LIGHT_GREY},
                                   {170, DARK_GREY, LIGHT_GREY},
                                   {228, DARK_GREY, WHITE},
                                   {256, LIGHT_GREY, WHITE}};
static const Rung tinted_glyphs[] = {{70, BLACK, DARK_GREY},
                                     {135, BLACK, OWN},
                                     {228, DARK_GREY, OWN_BRIGHT},
                                     {256, LIGHT_GREY, WHITE}};
static const Rung vivid_glyphs[] = {
    {70, BLACK, OWN}, {125, BLACK, OWN_BRIGHT}, {175, OWN, OWN_BRIGHT}, {256, OWN, WHITE}};

// Half and half, where the two differ.
static const Rung grey_pixels[] = {
    {55, BLACK, BLACK},           {95, BLACK, DARK_GREY},        {170, DARK_GREY, DARK_GREY},
    {195, DARK_GREY, LIGHT_GREY}, {240, LIGHT_GREY, LIGHT_GREY}, {256, WHITE, WHITE}};
static const Rung tinted_pixels[] = {{55, BLACK, BLACK},
                                     {95, BLACK, DARK_GREY},
                                     {160, DARK_GREY, DARK_GREY},
                                     {195, DARK_GREY, OWN},
                                     {256, LIGHT_GREY, OWN_BRIGHT}};
static const Rung vivid_pixels[] = {
    {50, BLACK, BLACK}, {120, BLACK, OWN}, {190, OWN, OWN}, {256, OWN_BRIGHT, OWN_BRIGHT}};

// For a bare cell, where a checker of whole cells would be too coarse.
static const Rung grey_flat[] = {{85, BLACK}, {180, DARK_GREY}, {245, LIGHT_GREY}, {256, WHITE}};
static const Rung hued_flat[] = {{85, BLACK}, {180, OWN}, {256, OWN_BRIGHT}};

// The six hues are the corners of the colour cube, and a channel is a bit of the index. Orange goes
// with yellow, which many terminals draw as brown, and the sky's azure goes with blue.
static Shade shade_of(uint32_t hex) {
    const int red = srgb_red(hex);
    const int green = srgb_green(hex);
    const int blue = srgb_blue(hex);
    const int most = MAX(red, MAX(green, blue));
    const int least = MIN(red, MIN(green, blue));
    const float spread = (float)(most - least);
    const int hue = (red - least > (green == most ? 0.7f : 0.45f) * spread ? RED : 0) |
                    (green - least > (blue == most ? 0.75f : 0.35f) * spread ? GREEN : 0) |
                    (blue - least > 0.6f * spread ? BLUE : 0);
    return (Shade){hue, spread < LEAST_SPREAD ? 0 : spread / most, most};
}

static uint8_t index_in_family(int step, int hue) {
    if (step == OWN || step == OWN_BRIGHT) {
        return step == OWN ? hue : hue + BRIGHT;
    }
    return step;
}

static PaletteMix climb(uint32_t hex, const Rung *grey, const Rung *tinted, const Rung *vivid) {
    const Shade shade = shade_of(hex);
    const Rung *hued = shade.saturation < VIVID ? tinted : vivid;
    const Rung *rung = shade.saturation < TINTED ? grey : hued;
    while (shade.value >= rung->below) {
        rung++;
    }
    return (PaletteMix){index_in_family(rung->back, shade.hue),
                        index_in_family(rung->front, shade.hue), DITHER_STEPS / 2};
}

uint8_t palette16_nearest(uint32_t hex) {
    return climb(hex, grey_flat, hued_flat, hued_flat).back;
}

PaletteMix palette16_under_glyph(uint32_t hex, bool has_ink) {
    if (!has_ink) {
        return (PaletteMix){palette16_nearest(hex), palette16_nearest(hex), 0};
    }
    return climb(hex, grey_glyphs, tinted_glyphs, vivid_glyphs);
}

PaletteMix palette16_dither(uint32_t hex) {
    return climb(hex, grey_pixels, tinted_pixels, vivid_pixels);
}
