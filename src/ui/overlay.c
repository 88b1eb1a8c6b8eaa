#include "ui/overlay.h"

#include "base/text.h"

enum {
    LONGEST_LINE = 2000, // cells
};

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

// A stroke dims what is under it rather than hiding it, where the colours allow.
void overlay_stroke(const Canvas *screen, const Pane *pane, Sighting at, Role role,
                    uint32_t glyph) {
    if (!overlay_is_in(pane, at)) {
        return;
    }
    const Cell under = *grid_at(screen->grid, (int)at.x, (int)at.y);
    Canvas on_dark = *screen;
    on_dark.look.light_background &= screen->look.depth == DEPTH_NONE;
    Cell cell = canvas_pen(&on_dark, role);
    if (under.background < INK_PALETTE) {
        cell.background =
            under.style & CELL_TEXT ? under.background : under.background >> 1 & 0x7f7f7f;
    }
    cell.glyph = glyph;
    cell.style |= screen->look.depth == DEPTH_NONE ? CELL_REVERSE : CELL_BOLD;
    overlay_put(screen, pane, at, cell);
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

// A cell is about twice as tall as it is wide.
static uint32_t glyph_along(float dx, float dy) {
    const float steepness = 2 * fabsf(dy) / fmaxf(fabsf(dx), 1e-6f);
    if (steepness < 0.5f) {
        return '-';
    }
    return steepness > 3 ? '|' : dx * dy > 0 ? '\\' : '/';
}

void overlay_line(const Canvas *screen, const Pane *pane, Vec3 from, Vec3 to, Role role,
                  uint32_t glyph) {
    const Sighting start = overlay_sight(pane, from);
    const Sighting end = overlay_sight(pane, to);
    const float dx = end.x - start.x;
    const float dy = end.y - start.y;
    glyph = glyph != 0 ? glyph : glyph_along(dx, dy);
    // One stroke a row looks like a line, where two side by side look like stairs.
    const float length =
        glyph == '-' ? fabsf(dx) : fmaxf(fabsf(dy), glyph == '.' ? fabsf(dx) / 3 : 0);
    const int steps = (int)clampf(ceilf(length), 1, LONGEST_LINE);
    for (int i = 0; i <= steps && start.ahead && end.ahead; i++) {
        overlay_stroke(screen, pane,
                       (Sighting){true, start.x + dx * i / steps, start.y + dy * i / steps}, role,
                       glyph);
    }
}
