// A terminal emulator, libvterm, to show what a stream of bytes really draws.
#pragma once

#include "display/grid.h"

typedef struct Emulator Emulator;

// What a program can leave changed.
typedef struct {
    bool alternate_screen;
    bool cursor_hidden;
    bool mouse_reports;
} EmulatorModes;

Emulator *emulator_new(int columns, int rows);
void emulator_free(Emulator *emulator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Emulator, emulator_free)

void emulator_resize(Emulator *emulator, int columns, int rows);
// Appends the emulator's answers to `replies`, unless that is NULL.
void emulator_write(Emulator *emulator, const char *bytes, size_t count, GString *replies);

// These two last until the next call of either. The text has a line for each row, with no spaces
// at its end. No cell has CELL_TEXT, which a terminal cannot know.
const Grid *emulator_grid(Emulator *emulator);
const char *emulator_text(Emulator *emulator);
EmulatorModes emulator_modes(const Emulator *emulator);
