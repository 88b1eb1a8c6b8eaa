// The false colours of the single-term views, shared by the picture and its legend.
#pragma once

#include "math/color.h"

#define TERM_NEGATIVE_COLOR ((Rgb){0.02f, 0.12f, 0.9f})
#define TERM_CLIPPED_COLOR ((Rgb){1, 0.02f, 0.02f})
// What does not clip is shown in grey and this much darker, so that what does stands out.
#define TERM_UNCLIPPED_LEVEL 0.1f
