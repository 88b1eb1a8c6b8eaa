// Gathering the light of the whole sky, once a frame.
#pragma once

#include "math/lane_width.h"
#include "sky/sky.h"

// Sets `ground` and `light` from the rest of the sky. `share` is Day.skylight.
typedef void SkylightGather(Sky *sky, float share);
LANES_DECLARE(SkylightGather, skylight_gather);
