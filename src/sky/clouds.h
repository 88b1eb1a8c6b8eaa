// The weather at one moment: how much cloud there is and how far it has drifted.
#pragma once

#include "sky/day.h"

enum {
    NOISE_PERIOD = 256,
};

typedef struct {
    float cover;
    float level; // the noise is above this over that share of the sky
    float opacity;
    float east, south; // the drift, in cloud widths
    uint32_t seed;
    Rgb lit;       // the colour of a sunny side
    Rgb shaded;    // and of an underside
    Rgb lining;    // added where thin cloud is near the light
    float backlit; // 1 when the sun is low, and clouds in front of it show their dark sides
    Vec3 light;    // the direction of the sun by day and of the moon by night
} Clouds;

// Sets all but the colours and the light.
void clouds_drift(Clouds *clouds, const Day *day, double seconds);
