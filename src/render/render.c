#include "render/render.h"

#include "render/tile.h"

enum {
    MOST_TURNS = 256, // threads that took tiles one by one would fight over the counter
};

// The tiles of a band, which threads take in turns until none are left.
typedef struct {
    Job job;
    int across, count;
    int taken;           // atomic
    gssize surfaces_met; // atomic
} Tiles;

static void *take_turns(void *context) {
    Tiles *tiles = context;
    TraceTile *const trace_tile = LANES_PICK(trace_tile);
    const int in_a_turn = 1 + tiles->count / MOST_TURNS;
    long surfaces_met = 0;
    for (int first; (first = g_atomic_int_add(&tiles->taken, in_a_turn)) < tiles->count;) {
        for (int i = first; i < MIN(first + in_a_turn, tiles->count); i++) {
            surfaces_met += trace_tile(&tiles->job, i % tiles->across * TILE_SIZE,
                                       i / tiles->across * TILE_SIZE);
        }
    }
    g_atomic_pointer_add(&tiles->surfaces_met, surfaces_met);
    return NULL;
}

// Not OpenMP, whose threads spin while they wait for each other: on a busy machine, that burns ten
// times a frame's work. Where no thread is to be had, the others do its share.
static void trace_on_threads(Tiles *tiles, int threads) {
    g_autoptr(GPtrArray) helpers = g_ptr_array_new();
    for (int i = 1; i < MIN(threads, tiles->count); i++) {
        GThread *helper = g_thread_try_new("tracer", take_turns, tiles, NULL);
        if (helper != NULL) {
            g_ptr_array_add(helpers, helper);
        }
    }
    take_turns(tiles);
    for (guint i = 0; i < helpers->len; i++) {
        g_thread_join(helpers->pdata[i]);
    }
}

long render_rows(const Stage *stage, const Lens *lens, RenderOptions options, int top,
                 Image *band) {
    g_auto(SiteCache) sites = {0};
    const Viewing viewing =
        viewing_from(stage, lens->eye, render_pixel_angle(lens, options), &sites);
    const int across = (band->width + TILE_SIZE - 1) / TILE_SIZE;
    const int down = (band->height + TILE_SIZE - 1) / TILE_SIZE;
    Tiles tiles = {{viewing, lens, options, top, band}, across, across * down};
    trace_on_threads(&tiles, options.threads);
    return viewing.sites == NULL ? tiles.surfaces_met : sites.evaluations;
}
