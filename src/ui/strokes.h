// Thin lines and labels over a picture. They keep off the cursor, the legend and earlier labels.
#pragma once

#include "ui/overlay.h"

// In braille dots, or with - \ | / where there is no Unicode.
void strokes_line(const Canvas *screen, const Pane *pane, Sighting from, Sighting to, Role role);
// At `at`, or as near to it as there is room.
void strokes_label(const Canvas *screen, const Pane *pane, Sighting at, Role role,
                   const char *text);
