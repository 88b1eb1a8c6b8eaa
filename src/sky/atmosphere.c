#include "sky/atmosphere.h"

#include "sky/scattering.h"
#include "sky/table.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

#define CLOUD_HEIGHT 7.0f

enum {
    SUN_POSITIONS = 64,
};

// Starlight and airglow, far brighter than life.
static const Rgb night_horizon = {0.036f, 0.062f, 0.15f};
static const Rgb night_zenith = {0.004f, 0.008f, 0.034f};

// Three wavelengths miss most of what ozone does to twilight: it takes orange, and leaves this.
static const Rgb blue_hour = {0.004f, 0.02f, 0.075f};

// The sky depends only on the haze and the sun's elevation. It is worked out for fixed elevations,
// each when first needed, and blended between them.
typedef struct {
    bool prepared;
    Scattering scattering;
    bool known[SUN_POSITIONS];
    Atmosphere skies[SUN_POSITIONS];
} Cache;

static Vec3 view_direction(float height, float bearing) {
    const float y = fminf(1, ATMOSPHERE_STRETCH * height / (1 + ATMOSPHERE_STRETCH - height));
    const float level = sqrtf(1 - y * y);
    return vec3(level * bearing, y, level * sqrtf(1 - bearing * bearing));
}

// A real sky dims ten thousand times between noon and late twilight, and the eye hides most of
// that. A screen cannot, so the sky is drawn brighter the darker it is.
static float adaptation(const Scattering *scattering, Vec3 sun) {
    const Rgb typical = scattering_seen(scattering, view_direction(0.6f, 0.5f), sun).light;
    return 1.2f * powf(color_luminance(typical) + 6e-6f, -0.7f);
}

static Rgb root(Rgb color) {
    return vec3(sqrtf(color.x), sqrtf(color.y), sqrtf(color.z));
}

// Turns values at `nodes` into the coefficients of the polynomial through them, in place.
static void divide_differences(Rgb *values, int stride, const float *nodes, int count) {
    for (int order = 1; order < count; order++) {
        for (int i = count - 1; i >= order; i--) {
            const Rgb difference = vec3_sub(values[i * stride], values[(i - 1) * stride]);
            values[i * stride] = vec3_scale(difference, 1 / (nodes[i] - nodes[i - order]));
        }
    }
}

static void fit_polynomials(Atmosphere *sky) {
    Rgb *light = (Rgb *)sky->light;
    for (int row = 0; row < ATMOSPHERE_HEIGHTS; row++) {
        divide_differences(light + row, ATMOSPHERE_HEIGHTS, atmosphere_bearings,
                           ATMOSPHERE_BEARINGS);
    }
    for (int column = 0; column < ATMOSPHERE_BEARINGS; column++) {
        divide_differences(sky->light[column], 1, atmosphere_heights, ATMOSPHERE_HEIGHTS);
    }
    divide_differences(sky->aureole, 1, atmosphere_heights, ATMOSPHERE_HEIGHTS);
}

static void work_out_sky(Atmosphere *sky, const Scattering *scattering, float sun_elevation) {
    const Vec3 sun = vec3(cosf(radians(sun_elevation)), sinf(radians(sun_elevation)), 0);
    const float gain = adaptation(scattering, sun);
    const float dusk = smoothstepf(-16, -3, sun_elevation);
    for (int row = 0; row < ATMOSPHERE_HEIGHTS; row++) {
        const float height = atmosphere_heights[row];
        const Rgb night =
            vec3_along(vec3_lerp(night_horizon, night_zenith, height), blue_hour, dusk);
        for (int column = 0; column < ATMOSPHERE_BEARINGS; column++) {
            const Vec3 view = view_direction(height, atmosphere_bearings[column]);
            const Scattered seen = scattering_seen(scattering, view, sun);
            sky->light[column][row] = root(vec3_along(night, seen.light, gain));
            if (column == 0) {
                sky->aureole[row] = root(vec3_scale(seen.aureole, gain));
            }
        }
    }
    fit_polynomials(sky);

    // Clouds towards the sun keep it for longer than those overhead.
    const Rgb sunlight = air_sunlight(CLOUD_HEIGHT, sun.y + 0.02f, scattering->haze);
    sky->cloud = vec3_scale(sunlight, fminf(gain * 0.08f, 3));
}

// Two are kept, for the two sides of a comparison.
static Cache *cache_for(float haze) {
    static Cache caches[2];
    static int latest;
    if (!caches[latest].prepared || caches[latest].scattering.haze != haze) {
        latest = 1 - latest;
    }
    Cache *cache = &caches[latest];
    if (!cache->prepared || cache->scattering.haze != haze) {
        scattering_prepare(&cache->scattering, haze);
        memset(cache->known, 0, sizeof cache->known);
        cache->prepared = true;
    }
    return cache;
}

static const Atmosphere *sky_numbered(Cache *cache, int number) {
    if (!cache->known[number]) {
        const float elevation = scattering_sun_elevation(number / (SUN_POSITIONS - 1.0f));
        work_out_sky(&cache->skies[number], &cache->scattering, elevation);
        cache->known[number] = true;
    }
    return &cache->skies[number];
}

static void blend(Atmosphere *sky, const Atmosphere *from, const Atmosphere *to, float t) {
    for (int row = 0; row < ATMOSPHERE_HEIGHTS; row++) {
        for (int column = 0; column < ATMOSPHERE_BEARINGS; column++) {
            sky->light[column][row] =
                vec3_lerp(from->light[column][row], to->light[column][row], t);
        }
        sky->aureole[row] = vec3_lerp(from->aureole[row], to->aureole[row], t);
    }
    sky->cloud = vec3_lerp(from->cloud, to->cloud, t);
}

void atmosphere_prepare(Atmosphere *atmosphere, float sun_elevation, float haze) {
    static GMutex mutex;
    g_mutex_lock(&mutex);
    Cache *cache = cache_for(haze);
    const TableSpot spot = table_spot(SUN_POSITIONS, scattering_sun_position(sun_elevation));
    blend(atmosphere, sky_numbered(cache, spot.index), sky_numbered(cache, spot.index + 1), spot.t);
    g_mutex_unlock(&mutex);
}
