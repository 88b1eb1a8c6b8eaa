#include "render/render.h"

#include "render/tile.h"

#ifdef _OPENMP
#include <omp.h>
#endif

// OpenMP's idle threads would spin for milliseconds, waiting for more work.
static void dismiss_threads(void) {
#ifdef _OPENMP
    omp_pause_resource_all(omp_pause_soft);
#endif
}

long render_rows(const Stage *stage, const Lens *lens, RenderOptions options, int top,
                 Image *band) {
    g_auto(SiteCache) sites = {0};
    const Viewing viewing =
        viewing_from(stage, lens->eye, render_pixel_angle(lens, options), &sites);
    const Job job = {viewing, lens, options, top, band};
    TraceTile *const trace_tile = LANES_PICK(trace_tile);
    const int across = (band->width + TILE_SIZE - 1) / TILE_SIZE;
    const int tiles = across * ((band->height + TILE_SIZE - 1) / TILE_SIZE);
    const int threads = CLAMP(options.threads, 1, tiles);
    long surfaces_met = 0;
#pragma omp parallel for schedule(dynamic, 1 + tiles / 256) reduction(+ : surfaces_met) num_threads(threads)
    for (int tile = 0; tile < tiles; tile++) {
        surfaces_met += trace_tile(&job, tile % across * TILE_SIZE, tile / across * TILE_SIZE);
    }
    if (threads > 1) {
        dismiss_threads();
    }
    return viewing.sites == NULL ? surfaces_met : sites.evaluations;
}
