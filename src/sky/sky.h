// The sky at one moment: everything that is worked out once a frame rather than once a ray.
#pragma once

#include "sky/day.h"

// The sun or the moon.
typedef struct {
    Vec3 direction; // towards it
    float elevation;
    float azimuth;   // clockwise from north
    float intensity; // after the fade at the horizon; 0 is off
    Rgb color;
} Body;

typedef struct {
    Body sun;
    Body moon;
    float ambient;    // the multiplier on light from the sky
    float reflection; // the multiplier on the sky in mirrors
} Sky;

void sky_prepare(Sky *sky, const Day *day, Moment moment);
