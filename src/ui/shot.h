// The picture of a scene: one pane, or two side by side when the scene compares two values.
#pragma once

#include "display/export.h"
#include "display/look.h"
#include "render/render.h"

typedef struct {
    Scene *side; // this pane's own copy, when comparing
    Stage *stage;
    Lens lens;
    RenderOptions render;
    Rect area; // in cells, or in pixels for an image
    Image image;
    Image coarse;
    long evaluations; // of the lighting equation, in the last drawing
} Pane;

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
    int coarseness; // above 1, one traced pixel stands for this many each way
    bool crowded;   // a panel has taken room: widen the view, rather than lose its sides
} ShotOptions;

void shot_clear(Shot *shot);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Shot, shot_clear)

// The scene must be settled, and stay unchanged until the shot has been drawn.
void shot_prepare(Shot *shot, const Scene *scene, Moment moment);

void shot_draw(Shot *shot, Grid *grid, Rect area, ShotOptions options);

// For the exporters, in square pixels. A `linear` image is left without tone.
ImageSource shot_image(Shot *shot, int width, int height, ShotOptions options, bool linear);
