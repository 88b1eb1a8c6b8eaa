#include "ui/snapshot.h"

#include "base/name.h"
#include "ui/legend.h"

const char *const format_names[] = {"txt", "ans", "png", "pfm", NULL};

Format format_of_path(const char *path) {
    const char *extension = strrchr(path, '.');
    return extension != NULL ? (Format)name_index(extension + 1, format_names) : FORMAT_UNKNOWN;
}

bool snapshot_write(const char *path, Snapshot snapshot, const Scene *scene, Moment moment,
                    GError **error) {
    g_auto(Shot) shot = {0};
    shot_prepare(&shot, scene, moment);
    if (format_is_image(snapshot.format)) {
        const bool linear = snapshot.format == FORMAT_PFM;
        const ImageSource source =
            shot_image(&shot, snapshot.width, snapshot.height, snapshot.drawing, linear);
        return (linear ? export_pfm : export_png)(path, &source, error);
    }
    g_auto(Grid) grid = {0};
    grid_resize(&grid, snapshot.width, snapshot.height);
    snapshot.drawing.look.ramp = scene->view.ramp;
    const Canvas canvas = {&grid, {0, 0, grid.columns, grid.rows}, snapshot.drawing.look};
    shot_draw(&shot, &grid, canvas.area, snapshot.drawing);
    legend_draw(&canvas, &shot, scene);
    for (int i = 0; i < grid.columns * grid.rows && canvas.look.depth == DEPTH_NONE; i++) {
        grid.cells[i].style = 0; // plain text has no escapes, not even for a bold legend
    }
    return export_text(path, &grid, error);
}
