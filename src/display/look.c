#include "display/look.h"

#include <stddef.h>

const char *const glyphs_names[] = {"ascii", "blocks", "braille", NULL};
const char *const color_depth_names[] = {"none", "16", "256", "truecolor", NULL};
