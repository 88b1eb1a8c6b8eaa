// Where the real sun, moon and stars stand, from ERFA. Instants are those of calendar.h.
#pragma once

#include "math/matrix.h"
#include "sky/day.h"

// Directions are geometric, as seen from the place, without refraction.
typedef struct {
    Vec3 sun;
    Vec3 moon;
    Matrix to_stars; // from the scene's axes to ones that turn with the stars; z is the north pole
} Heavens;

Heavens ephemeris_heavens(Place place, double instant);

// How far a direction has turned about the pole since it was highest, in turns from -0.5 to 0.5.
float ephemeris_hour_angle(const Heavens *heavens, Vec3 direction);
