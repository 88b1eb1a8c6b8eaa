// Portable FloatMap: a short header, then red, green and blue floats from the bottom row up.
#include "display/export.h"

#include "base/output.h"
#include "base/progress.h"
#include "display/bands.h"

enum {
    WRITE_BYTES = 256 * 1024,
};

static float *interleave_next_row(float *restrict to, Bands *bands) {
    int y = 0;
    const Image *image = bands_next_row(bands, &y);
    const float *red = image->red + (size_t)y * image->stride;
    const float *green = image->green + (size_t)y * image->stride;
    const float *blue = image->blue + (size_t)y * image->stride;
#pragma omp simd
    for (size_t x = 0; x < (size_t)image->width; x++) {
        to[3 * x] = red[x];
        to[3 * x + 1] = green[x];
        to[3 * x + 2] = blue[x];
    }
    return to + 3 * (size_t)image->width;
}

static void write_rows(Output *output, const ImageSource *source) {
    g_auto(Progress) progress = progress_start("Rendering");
    g_autoptr(Bands) bands = bands_new(source, BANDS_UPWARDS);
    g_autofree float *buffer = g_malloc(WRITE_BYTES + sizeof(Rgb) * source->width);
    float *end = buffer;
    for (int y = source->height - 1; y >= 0; y--) {
        end = interleave_next_row(end, bands);
        const size_t size = (size_t)(end - buffer) * sizeof(float);
        if (size >= WRITE_BYTES || y == 0) {
            if (!output_write(output, buffer, size)) {
                return;
            }
            end = buffer;
        }
        progress_update(&progress, 1 - (double)y / source->height);
    }
}

bool export_pfm(const char *path, const ImageSource *source, GError **error) {
    g_autoptr(Output) output = output_open(path, error);
    if (output == NULL) {
        return false;
    }
    // The sign of the scale gives the byte order.
    g_autofree char *header = g_strdup_printf("PF\n%d %d\n%s\n", source->width, source->height,
                                              G_BYTE_ORDER == G_LITTLE_ENDIAN ? "-1.0" : "1.0");
    output_write(output, header, strlen(header));
    write_rows(output, source);
    return output_finish(output, error);
}
