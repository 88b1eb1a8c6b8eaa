// The picture of a scene: one pane, or two side by side when the scene compares two values.
#pragma once

#include "display/export.h"
#include "display/look.h"
#include "ui/pane.h"

// Starts as {0}, and keeps its memory from frame to frame.
typedef struct {
    int count;
    Pane panes[2];
    bool develop; // the panes differ in tone, so an image must apply each pane's own
} Shot;

typedef struct {
    Look look;
    float cell_aspect; // height over width
    int samples;       // rays a pixel, or 0 for as many as suit the size
    int threads;
    // How long tracing may take, or 0 to draw in full however long that is. A picture that would
    // take longer is drawn coarsely, and then sharpened a part at a time while it is `unchanged`.
    double seconds;
    bool unchanged;           // the scene, but for its camera, and the moment are as last drawn
    bool crowded;             // a panel has taken room: widen the view, rather than lose its sides
    const Vec3 *keep_in_view; // widen it as far as this point needs; or NULL
} ShotOptions;

void shot_clear(Shot *shot);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Shot, shot_clear)

// The scene must be settled, and stay unchanged until the shot has been drawn.
void shot_prepare(Shot *shot, const Scene *scene, Moment moment);

void shot_draw(Shot *shot, Grid *grid, Rect area, ShotOptions options);

bool shot_is_sharp(const Shot *shot);

// For the exporters, in square pixels. A `linear` image is left without tone.
ImageSource shot_image(Shot *shot, int width, int height, ShotOptions options, bool linear);
