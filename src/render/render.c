#include "render/render.h"

#include "render/kernel.h"

long render_rows(const Stage *stage, const Lens *lens, RenderOptions options, int top,
                 Image *band) {
    TraceStrip *const trace_strip = LANES_PICK(trace_strip);
    long points_lit = 0;
#pragma omp parallel for schedule(dynamic) reduction(+ : points_lit) num_threads(options.threads) if (options.threads > 1)
    for (int row = 0; row < band->height; row += STRIP_HEIGHT) {
        points_lit += trace_strip(stage, lens, options, top, row, band);
    }
    return points_lit;
}
