// Clouds: a sheet of noise overhead, cut off at a level that the cover sets.
#pragma once

#include "sky/noise_lanes.h"
#include "sky/sky.h"

#define CLOUD_CURVE 0.22f // bends the sheet down to the horizon, as the round Earth does
#define CLOUD_SCALE 1.5f

enum {
    CLOUD_OCTAVES = 6,
    CLOUD_LIGHT_OCTAVES = 2,
};

// Octaves of noise, each finer and fainter than the last. Those too fine for a pixel that is
// `footprint` wide fade out, since they would only shimmer.
LANES_INLINE Floats cloud_noise(Floats x, Floats y, Floats footprint, int octaves, uint32_t seed) {
    Floats sum = 0.55f * noise(x, y, seed);
    float strength = 0.55f;
    for (int octave = 1; octave < octaves; octave++) {
        // Turn and shrink the grid, to hide it. Whole numbers keep the noise's period.
        const Floats turned = 2 * x + y + 0.37f;
        y = 2 * y - x + 0.61f;
        x = turned;
        footprint *= 2.236f;
        strength *= 0.52f;
        const Floats visible = saturate(2 - 2 * footprint);
        if (!any(visible > 0)) {
            break;
        }
        sum += strength * visible * noise(x, y, seed + octave);
    }
    return sum;
}

// `behind` is all that the clouds may hide, and `air` the sky's own colour, which tints them.
LANES_INLINE Rgbs clouds_over(const Clouds *clouds, Rgbs behind, Rgbs air, Vec3s direction,
                              float pixel_angle) {
    const Floats up = positive(direction.y);
    const Floats nearness = 1 / (up + CLOUD_CURVE);
    const Floats reach = CLOUD_SCALE * nearness;
    const Floats x = direction.x * reach - clouds->east;
    const Floats y = direction.z * reach - clouds->south;
    const Floats footprint = pixel_angle * reach * (0.5f + 0.3f * nearness);

    const float level = clouds->level;
    const Floats depth = cloud_noise(x, y, footprint, CLOUD_OCTAVES, clouds->seed) - level;
    if (!any(depth > 0)) {
        return behind;
    }

    // A cloud is bright where there is less of it a step towards the light. A step towards the
    // viewer is up the screen, and so stands for light from above.
    const Floats step_x = 0.16f * (clouds->light.x - direction.x * 1.3f);
    const Floats step_y = 0.16f * (clouds->light.z - direction.z * 1.3f);
    const Floats depth_beyond =
        cloud_noise(x + step_x, y + step_y, footprint, CLOUD_LIGHT_OCTAVES, clouds->seed) - level;
    const Floats from_light = 1 - dot(direction, splat3(clouds->light));
    const Floats silhouette =
        clouds->backlit * saturate(1.3f - 0.6f * from_light) * saturate(3 * depth);
    const Floats sunny =
        square(saturate(0.9f + 0.75f * depth - 1.35f * depth_beyond - 0.42f * silhouette));
    Rgbs color = lerp3(along(splat3(clouds->shaded), air, splat(0.3f)), splat3(clouds->lit), sunny);
    color = along(color, splat3(clouds->lining),
                  (0.15f + saturate(1 - 2.5f * depth)) / (1 + 30 * from_light));

    // Distance washes clouds into the colour of the air.
    color = lerp3(air, color, 0.25f + 0.75f * smoothstep(0, 0.16f, up));
    const Floats solid = smoothstep(0, 0.24f, depth) * smoothstep(0, 0.09f, up);
    return lerp3(behind, color, solid * clouds->opacity);
}
