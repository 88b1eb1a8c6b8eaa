// Puts cells on a terminal in the fewest bytes, by keeping track of its cursor and its pen.
// It does not use REP, which tmux, GNU screen and mosh get wrong.
#pragma once

#include "display/sgr.h"
#include "display/wire/dialect.h"

enum {
    UNKNOWN = -1,
};

typedef struct {
    GString *out;
    Dialect dialect;
    int columns;
    int x, y; // of the cursor; either may be UNKNOWN
    Pen pen;
} Printer;

void printer_clear_screen(Printer *printer);

// Prints the cell at x, y. What the cell does not show, such as the foreground of a space, is left
// as it is in the pen.
void printer_put(Printer *printer, int x, int y, Cell cell);
// The same for `count` spaces, which can often be erased rather than printed.
void printer_fill(Printer *printer, int x, int y, int count, Ink background);

static inline bool cell_is_blank(Cell cell) {
    return cell.glyph == ' ' && (cell.style & (CELL_UNDERLINE | CELL_REVERSE)) == 0;
}
