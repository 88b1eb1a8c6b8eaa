#include "ui/state.h"

static void draw(App *app G_GNUC_UNUSED, const Canvas *canvas) {
    canvas_paragraph(canvas, 0, ROLE_QUIET, "Not built yet.");
}

const Panel mistakes_panel = {.name = "mistakes", .title = "Mistakes", .draw = draw};
