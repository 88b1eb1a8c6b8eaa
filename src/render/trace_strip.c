// From pixels to rays, and from their colours back to pixels.
#include "render/kernel.h"
#include "render/terms.h"
#include "render/trace.h"

enum {
    PACKET_HEIGHT = LANES / PACKET_WIDTH,
};

typedef struct {
    Rgbs color;
    Ints surface;
    Floats distance;
} Seen;

// The rays through (x, y), counted in pixels from the top left.
LANES_INLINE Rays camera_rays(const Lens *lens, RenderOptions options, Floats x, Floats y) {
    const Floats across = x * (2.0f / options.width) - 1;
    const Floats upward = 1 - y * (2.0f / options.height);
    const Vec3s level = along(splat3(lens->forward), splat3(lens->right), across);
    return (Rays){splat3(lens->eye), normalize(along(level, splat3(lens->up), upward))};
}

// Kept apart from the picture's own path, which it would only crowd.
__attribute__((noinline)) static Rgbs see_term(const Stage *stage, const Surface *surface) {
    return only3(surface->exists, term_color(stage, surface, stage->scene->view.term));
}

LANES_INLINE Seen see(const Stage *stage, Rays rays, float pixel_angle, float blur_angle) {
    const Term term = stage->scene->view.term;
    const Hits hits = nearest_hits(stage, rays, every_lane());
    const Surface surface = surface_at(stage, rays, hits, blur_angle);
    Seen seen = {.surface = (hits.solid + 1) * FACES_PER_OBJECT + surface.face,
                 .distance = hits.distance};
    if (term != TERM_PICTURE && term != TERM_CLIPPING) {
        seen.color = see_term(stage, &surface);
        return seen;
    }
    if (!all(surface.exists)) {
        seen.color = backdrop(stage, rays.direction, pixel_angle);
    }
    if (any(surface.exists)) {
        seen.color =
            choose3(surface.exists, surface_color(stage, &surface, pixel_angle), seen.color);
    }
    if (term == TERM_CLIPPING) {
        seen.color = term_clipping(stage, seen.color);
    }
    return seen;
}

LANES_INLINE void store_block(void *plane, const Image *band, int x, int y, Floats block) {
    for (int row = 0; row < PACKET_HEIGHT; row++) {
        memcpy((float *)plane + (size_t)(y + row) * band->stride + x,
               (const float *)&block + row * PACKET_WIDTH, PACKET_WIDTH * sizeof(float));
    }
}

long LANES_NAME(trace_strip)(const Stage *stage, const Lens *lens, RenderOptions options, int top,
                             int row, Image *band) {
    const float pixel_angle = render_pixel_angle(lens, options);
    const float blur_angle = options.smooth_patterns ? pixel_angle / sqrtf(options.samples) : 0;
    const Ints lane_x = lane_numbers() % PACKET_WIDTH;
    const Ints lane_y = lane_numbers() / PACKET_WIDTH;
    long points_lit = 0;
    for (int y = row; y < MIN(row + STRIP_HEIGHT, band->height); y += PACKET_HEIGHT) {
        for (int x = 0; x < band->width; x += PACKET_WIDTH) {
            const Mask in_band = (lane_x + x < band->width) & (lane_y + y < band->height);
            Rgbs sum = grey(splat(0));
            for (int sample = 0; sample < options.samples; sample++) {
                const UnitPoint offset = sampling_point(sample, options.samples);
                const Rays rays = camera_rays(lens, options, to_floats(lane_x + x) + offset.u,
                                              to_floats(lane_y + top + y) + offset.v);
                const Seen seen = see(stage, rays, pixel_angle, blur_angle);
                sum = add(sum, seen.color);
                points_lit +=
                    __builtin_popcount(mask_bits(in_band & (seen.surface != SURFACE_NONE)));
                if (sample == options.samples / 2) {
                    store_block(band->surface, band, x, y, (Floats)seen.surface);
                    store_block(band->distance, band, x, y, seen.distance);
                }
            }
            const Rgbs mean = scale(sum, splat(1.0f / options.samples));
            store_block(band->red, band, x, y, mean.x);
            store_block(band->green, band, x, y, mean.y);
            store_block(band->blue, band, x, y, mean.z);
        }
    }
    return points_lit;
}
