#include "ui/legend.h"

#include "display/picture.h"
#include "render/term_colors.h"
#include "scene/path.h"

typedef struct {
    const char *label;
    Rgb color;
} Sample;

typedef struct {
    const char *title;
    bool of_one_light;
    Sample samples[6];
} Legend;

static Legend grey_scale(Term term, bool of_one_light) {
    return (Legend){term_names[term],
                    of_one_light,
                    {{"0", color_grey(0)},
                     {"0.25", color_grey(0.25f)},
                     {"0.5", color_grey(0.5f)},
                     {"1", color_grey(1)}}};
}

static Legend legend_of(Term term) {
    switch (term) {
    case TERM_NORMALS:
        return (Legend){"normals",
                        false,
                        {{"+X", {1, 0.5f, 0.5f}},
                         {"+Y", {0.5f, 1, 0.5f}},
                         {"+Z", {0.5f, 0.5f, 1}},
                         {"-X", {0, 0.5f, 0.5f}},
                         {"-Y", {0.5f, 0, 0.5f}}}};
    case TERM_N_DOT_L:
        return (Legend){"N.L",
                        true,
                        {{"-1", TERM_NEGATIVE_COLOR},
                         {"0", color_grey(0)},
                         {"0.5", color_grey(0.5f)},
                         {"1", color_grey(1)}}};
    case TERM_ATTENUATION:
    case TERM_CONE:
        return grey_scale(term, true);
    case TERM_SHADOW:
        return (Legend){"shadow", true, {{"0 blocked", color_grey(0)}, {"1 lit", color_grey(1)}}};
    case TERM_CLIPPING:
        return (Legend){
            "clipping",
            false,
            {{"in range", color_grey(TERM_UNCLIPPED_LEVEL / 2)}, {"over 1", TERM_CLIPPED_COLOR}}};
    case TERM_AMBIENT:
    case TERM_DIFFUSE:
    case TERM_SPECULAR:
        return grey_scale(term, false);
    case TERM_PICTURE:
        break;
    }
    return (Legend){NULL};
}

// Returns the y after them.
static int draw_samples(const Canvas *canvas, int x, int y, const Legend *legend, Tone tone) {
    int width = 0;
    for (const Sample *sample = legend->samples; sample->label != NULL; sample++) {
        width += (int)(strlen(" ##  ") + strlen(sample->label));
    }
    if (x + width > canvas->area.width && width > 0) {
        x = 0;
        y++;
    }
    for (const Sample *sample = legend->samples; sample->label != NULL; sample++) {
        const Cell swatch = picture_swatch(sample->color, tone, canvas->look);
        x = canvas_print(canvas, x, y, ROLE_QUIET, " ");
        canvas_put(canvas, x++, y, swatch);
        canvas_put(canvas, x++, y, swatch);
        x = canvas_print(canvas, x, y, ROLE_PLAIN, " %s ", sample->label);
    }
    return y + (x > 0);
}

static int draw_term(const Canvas *canvas, int y, const Stage *stage) {
    const View *view = &stage->scene->view;
    const Legend legend = legend_of(view->term);
    int x = legend.title != NULL ? canvas_print(canvas, 0, y, ROLE_TITLE, " %s ", legend.title) : 0;
    if (view->light[0] != '\0') {
        x = canvas_print(canvas, x, y, ROLE_PLAIN, "%s%s alone%s ", x == 0 ? " " : "", view->light,
                         stage->lamp_count == 0 ? " (it is off)" : "");
    } else if (legend.of_one_light) {
        x = canvas_print(canvas, x, y, ROLE_PLAIN, "of %s ",
                         stage->term_lamp >= 0 ? stage->lamps[stage->term_lamp].name : "no light");
    }
    return draw_samples(canvas, x, y, &legend, stage->tone);
}

// What differs between the two sides of a split, in words. Returns the rows that it took.
static int draw_side(const Canvas *canvas, const Pane *pane, const char *path) {
    Slot slot;
    if (pane->side == NULL || !scene_find(pane->side, path, (Origin){0}, &slot, NULL) ||
        slot_field(slot) == &pane->side->shading.evaluate) { // the count of evaluations names it
        return 0;
    }
    g_autofree char *value = slot_text(slot);
    const char *dot = strchr(path, '.');
    const char *name = dot == NULL || g_str_has_prefix(path, "camera") ? path : dot + 1;
    if (slot.property->type != TYPE_CHOICE) {
        const char *state = strcmp(value, "true") == 0 ? "on" : "off";
        canvas_print(canvas, canvas_print(canvas, 0, 0, ROLE_PLAIN, " %s", name), 0, ROLE_TITLE,
                     " %s ", slot.property->type == TYPE_SWITCH ? state : value);
    } else if (strcmp(value, "none") == 0) {
        canvas_print(canvas, 0, 0, ROLE_TITLE, " no %s ",
                     dot != NULL ? strrchr(path, '.') + 1 : path);
    } else {
        canvas_print(canvas, 0, 0, ROLE_TITLE, " %s ", value);
    }
    return 1;
}

static bool counts_evaluations(const Shot *shot) {
    bool counts = false;
    for (int i = 0; i < shot->count; i++) {
        const Scene *scene = shot->panes[i].stage->scene;
        counts |= scene->shading.evaluate != EVALUATE_PIXEL || scene->view.count;
    }
    return counts;
}

void legend_draw(const Canvas *screen, const Shot *shot, const Scene *scene) {
    for (const Pane *pane = shot->panes; pane < shot->panes + shot->count; pane++) {
        const Canvas canvas = canvas_part(screen, pane->area);
        const int y =
            draw_term(&canvas, draw_side(&canvas, pane, scene->compare.path), pane->stage);
        if (counts_evaluations(shot)) {
            canvas_print(&canvas, 0, y, ROLE_PLAIN, " per %s: %ld evaluations ",
                         evaluate_names[pane->stage->scene->shading.evaluate], pane->evaluations);
        }
    }
}
