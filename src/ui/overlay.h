// Marks drawn over a pane at points of the world.
#pragma once

#include "ui/canvas.h"
#include "ui/shot.h"

// A cell of the grid, in fractions.
typedef struct {
    bool ahead; // of the eye; otherwise the rest means nothing
    float x, y;
} Sighting;

Sighting overlay_sight(const Pane *pane, Vec3 point);
bool overlay_is_in(const Pane *pane, Sighting at);
// The direction of the ray through the centre of a cell.
Vec3 overlay_ray(const Pane *pane, int x, int y);
// The pane that holds a cell, or NULL.
const Pane *overlay_pane_at(const Shot *shot, int x, int y);
// Whether something stands between the eye and the point.
bool overlay_is_hidden(const Pane *pane, Vec3 point);

// These keep inside the pane.
void overlay_put(const Canvas *screen, const Pane *pane, Sighting at, Cell cell);
void overlay_label(const Canvas *screen, const Pane *pane, Sighting at, Role role,
                   const char *text);
