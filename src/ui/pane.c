#include "ui/pane.h"

#include <time.h>

enum {
    ROWS_AT_A_TIME = 4, // the tallest packet
    TRIAL_COARSENESS = 12,
};

// Seconds of work. Starting and awaiting a thread would cost a shorter job more than it saves.
static const double worth_sharing = 0.003;

// The processor's time, not the clock's: on a busy server, doing less would not help.
static double thread_seconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static long trace_timed(Pane *pane, RenderOptions options, int top, Image *band) {
    const double start = thread_seconds();
    const long evaluations = render_rows(pane->stage, &pane->lens, options, top, band);
    const double rays = (double)band->width * band->height * options.samples;
    const double cost = (thread_seconds() - start) * options.threads / rays;
    // Believe bad news at once and good news slowly, so that the picture does not flutter.
    pane->ray_cost = fmax(cost, 0.8 * pane->ray_cost + 0.2 * cost);
    return evaluations;
}

static void enlarge(const Image *from, Image *to) {
    for (int y = 0; y < to->height; y++) {
        const size_t from_row = (size_t)(y * from->height / to->height) * from->stride;
        for (int x = 0; x < to->width; x++) {
            const size_t source = from_row + x * from->width / to->width;
            const size_t target = (size_t)y * to->stride + x;
            to->red[target] = from->red[source];
            to->green[target] = from->green[source];
            to->blue[target] = from->blue[source];
            to->surface[target] = from->surface[source];
            to->distance[target] = from->distance[source];
        }
    }
}

// One ray stands for `coarseness` pixels each way.
static void trace_coarsely(Pane *pane, RenderOptions options, int coarseness) {
    options.width = MAX(options.width / coarseness, 1);
    options.height = MAX(options.height / coarseness, 1);
    options.samples = 1;
    image_resize(&pane->coarse, options.width, options.height);
    pane->evaluations = trace_timed(pane, options, 0, &pane->coarse);
}

static void sharpen(Pane *pane, RenderOptions options, double rays) {
    const int top = pane->sharp_rows;
    const double wanted = fmin(rays / ((double)options.width * options.samples), options.height);
    const size_t skipped = (size_t)top * pane->image.stride;
    Image band = pane->image;
    band.height = MIN((int)ceil(wanted / ROWS_AT_A_TIME) * ROWS_AT_A_TIME, options.height - top);
    band.red += skipped;
    band.green += skipped;
    band.blue += skipped;
    band.surface += skipped;
    band.distance += skipped;
    const long evaluations = trace_timed(pane, options, top, &band);
    const bool adds_up = top > 0 && pane->stage->scene->shading.evaluate == EVALUATE_PIXEL;
    pane->evaluations = (adds_up ? pane->evaluations : 0) + evaluations;
    pane->sharp_rows += band.height;
}

void pane_trace(Pane *pane, double seconds, bool unchanged) {
    RenderOptions options = pane->render;
    if (!unchanged) {
        pane->sharp_rows = 0;
    }
    if (pane->sharp_rows >= options.height) {
        return;
    }
    options.threads = 1;
    if (pane->ray_cost == 0) {
        trace_coarsely(pane, options, TRIAL_COARSENESS);
    }
    const double pixels = (double)options.width * options.height;
    if (pixels * options.samples * pane->ray_cost > (seconds > 0 ? seconds : worth_sharing)) {
        options.threads = pane->render.threads;
    }
    const double rays = seconds > 0 ? seconds * options.threads / pane->ray_cost : INFINITY;
    if (unchanged || rays >= pixels * options.samples) {
        sharpen(pane, options, rays);
    } else {
        trace_coarsely(pane, options, (int)ceil(sqrt(fmin(pixels / rays, pixels))));
        enlarge(&pane->coarse, &pane->image);
    }
}
