#include "ui/shot.h"

#include "display/picture.h"
#include "scene/settle.h"

enum {
    SMALL_PICTURE_PIXELS = 16000, // up to here anti-aliasing costs less than a large frame does
    TEXT_SAMPLES = 4,
    IMAGE_SAMPLES = 8,
};

// The narrowest shape that scenes are composed for.
static const float composed_aspect = 1.45f;

void shot_clear(Shot *shot) {
    for (size_t i = 0; i < G_N_ELEMENTS(shot->panes); i++) {
        Pane *pane = &shot->panes[i];
        g_clear_pointer(&pane->stage, stage_free);
        g_clear_pointer(&pane->side, scene_free);
        image_clear(&pane->image);
        image_clear(&pane->coarse);
    }
}

void shot_prepare(Shot *shot, const Scene *scene, Moment moment) {
    shot->count = scene->compare.path[0] != '\0' ? 2 : 1;
    for (int i = 0; i < shot->count; i++) {
        Pane *pane = &shot->panes[i];
        if (pane->stage == NULL) {
            pane->stage = stage_new();
        }
        g_clear_pointer(&pane->side, scene_free);
        if (shot->count == 2) {
            pane->side = scene_side(scene, (Side)i, (Origin){0}, NULL);
        }
        const Scene *shown = pane->side != NULL ? pane->side : scene;
        const Moment shifted = {moment.days + (shown->day.start - scene->day.start),
                                moment.seconds};
        stage_prepare(pane->stage, shown, shifted);
    }
}

// Two panes are equally wide, with what is left over between them.
static Rect pane_area(const Shot *shot, int index, Rect whole, int least_gap) {
    if (shot->count == 1) {
        return whole;
    }
    const int width = MAX(whole.width - least_gap, 0) / 2;
    return (Rect){index == 0 ? whole.x : whole.x + whole.width - width, whole.y, width,
                  whole.height};
}

static void aim_pane(Pane *pane, float aspect, bool crowded) {
    pane->lens = lens_prepare(pane->stage->scene->camera, aspect);
    if (crowded && aspect < composed_aspect) {
        // Part of the way: shapes that are seen whole but tiny teach nothing either.
        const float widening = powf(composed_aspect / aspect, 0.75f);
        pane->lens.right = vec3_scale(pane->lens.right, widening);
        pane->lens.up = vec3_scale(pane->lens.up, widening);
    }
}

static RenderOptions render_options(int width, int height, ShotOptions options, int usual_samples) {
    return (RenderOptions){
        .width = width,
        .height = height,
        .samples = options.samples > 0 ? options.samples : usual_samples,
        .smooth_patterns = options.samples != 1,
        .threads = MAX(options.threads, 1),
    };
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

static void trace_cells(Pane *pane, ShotOptions options) {
    const PixelsPerCell cell = picture_pixels_per_cell(options.look);
    const int width = pane->area.width * cell.across;
    const int height = pane->area.height * cell.down;
    image_resize(&pane->image, width, height);
    if (options.coarseness <= 1) {
        pane->render = render_options(width, height, options,
                                      width * height <= SMALL_PICTURE_PIXELS ? TEXT_SAMPLES : 1);
        pane->evaluations = render_rows(pane->stage, &pane->lens, pane->render, 0, &pane->image);
        return;
    }
    image_resize(&pane->coarse, MAX(width / options.coarseness, 1),
                 MAX(height / options.coarseness, 1));
    options.samples = MIN(options.samples, 1);
    pane->render = render_options(pane->coarse.width, pane->coarse.height, options, 1);
    pane->evaluations = render_rows(pane->stage, &pane->lens, pane->render, 0, &pane->coarse);
    enlarge(&pane->coarse, &pane->image);
}

void shot_draw(Shot *shot, Grid *grid, Rect area, ShotOptions options) {
    if (shot->count == 2) {
        grid_fill(grid, area, (Cell){'|', INK_DEFAULT, INK_DEFAULT, CELL_TEXT});
    }
    for (int i = 0; i < shot->count; i++) {
        Pane *pane = &shot->panes[i];
        pane->area = pane_area(shot, i, area, 1);
        const float aspect =
            MAX(pane->area.width, 1) / (MAX(pane->area.height, 1) * options.cell_aspect);
        aim_pane(pane, aspect, options.crowded || shot->count == 2);
        if (pane->area.width > 0 && pane->area.height > 0) {
            options.look.ramp = pane->stage->scene->view.ramp;
            trace_cells(pane, options);
            picture_draw(grid, pane->area, &pane->image, pane->stage->tone, options.look);
        }
    }
}

static void set_pixel(Image *image, int x, int y, Rgb color) {
    const size_t at = (size_t)y * image->stride + x;
    image->red[at] = color.x;
    image->green[at] = color.y;
    image->blue[at] = color.z;
}

static void trace_one_pane(void *context, int top, Image *band) {
    const Pane *pane = &((const Shot *)context)->panes[0];
    render_rows(pane->stage, &pane->lens, pane->render, top, band);
}

static void trace_two_panes(void *context, int top, Image *band) {
    Shot *shot = context;
    for (int y = 0; y < band->height; y++) {
        set_pixel(band, band->width / 2, y, color_grey(0)); // an odd width leaves it to neither
    }
    for (Pane *pane = shot->panes; pane < shot->panes + 2 && pane->area.width > 0; pane++) {
        image_resize(&pane->image, pane->area.width, band->height);
        render_rows(pane->stage, &pane->lens, pane->render, top, &pane->image);
        for (int y = 0; y < band->height; y++) {
            for (int x = 0; x < pane->area.width; x++) {
                const Rgb color = image_pixel(&pane->image, x, y);
                set_pixel(band, pane->area.x + x, y,
                          shot->develop ? color_from_hex(picture_srgb(color, pane->stage->tone))
                                        : color);
            }
        }
    }
}

ImageSource shot_image(Shot *shot, int width, int height, ShotOptions options, bool linear) {
    for (int i = 0; i < shot->count; i++) {
        Pane *pane = &shot->panes[i];
        pane->area = pane_area(shot, i, (Rect){0, 0, width, height}, 0);
        pane->render = render_options(pane->area.width, height, options, IMAGE_SAMPLES);
        aim_pane(pane, (float)MAX(pane->area.width, 1) / height, shot->count == 2);
    }
    const Tone first = shot->panes[0].stage->tone;
    const Tone last = shot->panes[shot->count - 1].stage->tone;
    shot->develop = !linear && (first.exposure != last.exposure || first.tonemap != last.tonemap ||
                                first.gamma != last.gamma);
    return (ImageSource){
        .width = width,
        .height = height,
        .tone = shot->develop ? (Tone){1, TONEMAP_CLAMP, true} : first,
        .trace = shot->count == 1 ? trace_one_pane : trace_two_panes,
        .context = shot,
    };
}
