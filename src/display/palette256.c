#include "display/palette256.h"

#include "display/dither.h"
#include "display/oklab.h"

enum {
    FIRST_FIXED = 16,
    PALETTE_SIZE = 256,
    MOST_CANDIDATES = 64,
};

#define GREY_CHROMA 0.012f
#define HUE_TOLERANCE 20 // degrees
// What an error in colour costs, beside the same in lightness.
#define CHROMA_WEIGHT 1.5f
#define HUE_WEIGHT 3.5f
#define GRAIN_COST 0.06f
#define INK_LIFT 0.16f
#define ODD_INK_COST 0.05f
#define LEAST_INK_CONTRAST 0.08f

// The inks that may stand for one colour.
typedef struct {
    int count;
    uint8_t index[MOST_CANDIDATES];
    Vec3 error[MOST_CANDIDATES]; // in lightness, chroma and hue, weighted
} Candidates;

static float size2(Vec3 v) {
    return vec3_dot(v, v);
}

// Oklab stretches the darkest shades, which a screen in a lit room does not show apart.
static Oklab appearance(uint32_t hex) {
    const float glare = 0.006f;
    return oklab_from_linear(vec3_add(color_from_hex(hex), color_grey(glare)));
}

static const Oklab *ink_appearances(void) {
    static Oklab inks[PALETTE_SIZE];
    static bool known;
    for (int i = FIRST_FIXED; !known && i < PALETTE_SIZE; i++) {
        inks[i] = appearance(palette_hex(i));
    }
    known = true;
    return inks;
}

static Candidates find_candidates(uint32_t hex) {
    const Oklab *inks = ink_appearances();
    const Oklab wanted = appearance(hex);
    const float chroma = oklab_chroma(wanted);
    const Vec3 hue =
        chroma > GREY_CHROMA ? vec3(0, wanted.y / chroma, wanted.z / chroma) : (Vec3){0};
    const float tolerance = tanf(radians(HUE_TOLERANCE));
    Candidates found = {0};
    for (int i = FIRST_FIXED; i < PALETTE_SIZE && found.count < MOST_CANDIDATES; i++) {
        const float along = vec3_dot(inks[i], hue);
        const float aside = inks[i].z * hue.y - inks[i].y * hue.z;
        const bool grey = fabsf(inks[i].y) + fabsf(inks[i].z) < GREY_CHROMA;
        if (grey || fabsf(aside) < tolerance * along) {
            found.index[found.count] = i;
            found.error[found.count++] =
                vec3(inks[i].x - wanted.x, (along - chroma) * CHROMA_WEIGHT, aside * HUE_WEIGHT);
        }
    }
    return found;
}

static int nearest_of(const Candidates *inks) {
    int best = 0;
    for (int i = 1; i < inks->count; i++) {
        best = size2(inks->error[i]) < size2(inks->error[best]) ? i : best;
    }
    return best;
}

uint8_t palette256_nearest(uint32_t hex) {
    const Candidates inks = find_candidates(hex);
    return inks.index[nearest_of(&inks)];
}

// One ink, or a checker of two where that gains more than its grain loses. Sparser patterns would
// stand out as spots at this size of pixel.
PaletteMix palette256_dither(uint32_t hex) {
    const Candidates inks = find_candidates(hex);
    PaletteMix best = {0};
    float least = INFINITY;
    for (int a = 0; a < inks.count; a++) {
        for (int b = 0; b <= a; b++) {
            const Vec3 span = vec3_sub(inks.error[b], inks.error[a]);
            const float cost =
                size2(vec3_along(inks.error[a], span, 0.5f)) + GRAIN_COST * size2(span);
            if (cost < least) {
                least = cost;
                // The lighter ink always takes the same squares, so that two checkers join.
                best = (PaletteMix){inks.index[span.x > 0 ? a : b], inks.index[span.x > 0 ? b : a],
                                    DITHER_STEPS / 2};
            }
        }
    }
    return best;
}

PaletteMix palette256_under_glyph(uint32_t hex, float coverage) {
    const Candidates inks = find_candidates(hex);
    const uint8_t nearest = inks.index[nearest_of(&inks)];
    PaletteMix best = {nearest, nearest, 0};
    float least = INFINITY;
    const float share = coverage * 1.3f;
    for (int front = 0; coverage > 0 && front < inks.count; front++) {
        const float oddness =
            ODD_INK_COST * size2(vec3_sub(inks.error[front], vec3(INK_LIFT, 0, 0)));
        for (int back = 0; oddness < least && back < inks.count; back++) {
            const Vec3 span = vec3_sub(inks.error[front], inks.error[back]);
            const float cost = size2(vec3_along(inks.error[back], span, share)) + oddness;
            if (span.x > LEAST_INK_CONTRAST && cost < least) {
                least = cost;
                best = (PaletteMix){inks.index[back], inks.index[front], 0};
            }
        }
    }
    return best;
}
