// What matters to the lighting of the points inside some box: the lamps that reach it, and for each
// the solids that might be in the way. A lamp costs nothing where its range or cone does not reach.
#pragma once

#include "light/lamp.h"
#include "shape/world.h"

typedef struct {
    const Lamp *lamp;
    Shortlist blockers;
} NearLamp;

typedef struct {
    int count;
    NearLamp *lamps;
} Vicinity;
