#include "ui/overlay.h"

#include "base/text.h"

Sighting overlay_sight(const Pane *pane, Vec3 point) {
    const Vec3 seen = lens_project(&pane->lens, point);
    const float reach = 1000; // picture widths, so that the result fits an int
    return (Sighting){seen.z > 0, pane->area.x + clampf(seen.x, -reach, reach) * pane->area.width,
                      pane->area.y + clampf(seen.y, -reach, reach) * pane->area.height};
}

Vec3 overlay_ray(const Pane *pane, int x, int y) {
    return lens_direction(&pane->lens, (x - pane->area.x + 0.5f) / MAX(pane->area.width, 1),
                          (y - pane->area.y + 0.5f) / MAX(pane->area.height, 1));
}

const Pane *overlay_pane_at(const Shot *shot, int x, int y) {
    for (int i = 0; i < shot->count; i++) {
        if (rect_contains(shot->panes[i].area, x, y)) {
            return &shot->panes[i];
        }
    }
    return NULL;
}

bool overlay_is_hidden(const Pane *pane, Vec3 point) {
    const Vec3 seen = lens_project(&pane->lens, point);
    const Image *image = &pane->image;
    if (!(seen.z > 0 && seen.x >= 0 && seen.x < 1 && seen.y >= 0 && seen.y < 1) ||
        image->red == NULL) {
        return true;
    }
    const size_t at =
        (size_t)(seen.y * image->height) * image->stride + (size_t)(seen.x * image->width);
    return image->distance[at] < 0.95f * vec3_length(vec3_sub(point, pane->lens.eye));
}

bool overlay_is_in(const Pane *pane, Sighting at) {
    return at.ahead && rect_contains(pane->area, (int)floorf(at.x), (int)floorf(at.y));
}

void overlay_put(const Canvas *screen, const Pane *pane, Sighting at, Cell cell) {
    if (overlay_is_in(pane, at)) {
        grid_put(screen->grid, (int)at.x, (int)at.y, cell);
    }
}

void overlay_label(const Canvas *screen, const Pane *pane, Sighting at, Role role,
                   const char *text) {
    const Rect area = pane->area;
    if (at.ahead && area.height > 0) {
        const int x = MAX(MIN((int)floorf(at.x), area.x + area.width - text_width(text)), area.x);
        const int y = CLAMP((int)floorf(at.y), area.y, area.y + area.height - 1);
        Cell pen = canvas_pen(screen, role);
        pen.style |= CELL_REVERSE;
        grid_text(screen->grid, x, y, area.x + area.width - x, pen, text);
    }
}
