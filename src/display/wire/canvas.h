// What every way of sending cells works on.
#pragma once

#include "display/wire/printer.h"

typedef struct {
    const Grid *wanted;
    Grid *shown; // the model of the screen, kept in step with all that is printed
    Printer *printer;
    size_t limit; // no more picture is begun once the output is this long
} Canvas;

static inline size_t canvas_room(Canvas canvas) {
    return canvas.limit - MIN(canvas.limit, canvas.printer->out->len);
}
