#include "render/image.h"

#include "math/lane_width.h"

enum {
    PLANES = 5,
    SPARE_ROWS = 4, // a packet is up to four rows tall
};

void image_resize(Image *image, int width, int height) {
    if (image->red != NULL && image->width == width && image->height == height) {
        return;
    }
    image_clear(image);
    const int stride = (width + WIDEST_LANES - 1) / WIDEST_LANES * WIDEST_LANES;
    const size_t plane = (size_t)stride * (height + SPARE_ROWS);
    float *memory = g_aligned_alloc0(plane * PLANES, sizeof(float), WIDEST_LANES * sizeof(float));
    *image = (Image){
        .width = width,
        .height = height,
        .stride = stride,
        .red = memory,
        .green = memory + plane,
        .blue = memory + 2 * plane,
        .surface = (int32_t *)(memory + 3 * plane),
        .distance = memory + 4 * plane,
    };
}

void image_clear(Image *image) {
    g_aligned_free(image->red);
    *image = (Image){0};
}
