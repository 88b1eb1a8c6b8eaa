// Flat and Gouraud shading. The lighting equation is worked out not at a pixel but at a few sites,
// the centre of its triangle or the three corners, and the pixel shows a weighted sum of those.
#pragma once

#include "render/surface.h"
#include "render/viewing.h"

enum {
    // A pattern stays sharp, as a texture would: each site is lit once in each of its two colours.
    MOST_SITES = 3 * 2,
};

typedef struct {
    Surface surface;
    Floats weight;
    Ints name;      // the same for all pixels of one solid that share the site
    bool is_repeat; // in the pattern's second colour
} Site;

#define sites_of LANES_NAME(sites_of)
#define sites_color LANES_NAME(sites_color)

static inline bool sites_apply(const Stage *stage, int solid) {
    return stage->scene->shading.evaluate != EVALUATE_PIXEL &&
           solid_has_triangles(&stage->world.solids[solid]);
}

// For `lanes` that are all on one solid, to which sites apply. Returns how many there are.
int sites_of(const Stage *stage, Vec3 eye, const Surface *pixels, Mask lanes,
             Site sites[MOST_SITES]);

// The colour of every pixel, from sites that are lit when first needed and kept in the viewing.
Rgbs sites_color(const Viewing *viewing, const Surface *pixels);
