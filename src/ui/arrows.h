// The vectors of the lighting equation, and a spot's cones, drawn into the picture.
#pragma once

#include "ui/canvas.h"
#include "ui/pin.h"

// Each vector has one colour, here and in the inspector.
#define ROLE_OF_N ((Role)(ROLE_SERIES + 3))
#define ROLE_OF_L ((Role)ROLE_SERIES)
#define ROLE_OF_V ((Role)(ROLE_SERIES + 1))
#define ROLE_OF_MIRROR ((Role)(ROLE_SERIES + 2))

// Phong's highlight follows R, and the other highlights H. Models without one show R.
static inline bool arrows_show_h(Model model) {
    return model == MODEL_BLINN_PHONG || model == MODEL_TOON || model == MODEL_GGX ||
           model == MODEL_CUSTOM;
}

void arrows_draw(const Canvas *screen, const Study *study);
void arrows_draw_cones(const Canvas *screen, const Pane *pane, const Lamp *spot);
// A labelled arrow of the usual length on screen.
void arrows_draw_one(const Canvas *screen, const Pane *pane, Vec3 from, Vec3 direction, Role role,
                     const char *label);
