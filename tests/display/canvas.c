#include "display/canvas.h"

Canvas canvas_new(int columns, int rows, Look look) {
    Canvas canvas = {look};
    const PixelsPerCell pixels = picture_pixels_per_cell(look);
    image_resize(&canvas.image, columns * pixels.across, rows * pixels.down);
    grid_resize(&canvas.grid, columns, rows);
    canvas_paint_all(&canvas, color_grey(0), 0);
    return canvas;
}

void canvas_clear(Canvas *canvas) {
    image_clear(&canvas->image);
    grid_clear(&canvas->grid);
}

void canvas_paint(Canvas *canvas, Rect pixels, Rgb color, int object, float distance) {
    const Image *image = &canvas->image;
    for (int y = pixels.y; y < MIN(image->height, pixels.y + pixels.height); y++) {
        for (int x = pixels.x; x < MIN(image->width, pixels.x + pixels.width); x++) {
            const int at = y * image->stride + x;
            image->red[at] = color.x;
            image->green[at] = color.y;
            image->blue[at] = color.z;
            image->surface[at] = object * FACES_PER_OBJECT;
            image->distance[at] = distance;
        }
    }
}

void canvas_paint_all(Canvas *canvas, Rgb color, int object) {
    const Rect all = {0, 0, canvas->image.width, canvas->image.height};
    canvas_paint(canvas, all, color, object, object == 0 ? INFINITY : 10);
}

void canvas_draw(Canvas *canvas) {
    const Rect all = {0, 0, canvas->grid.columns, canvas->grid.rows};
    picture_draw(&canvas->grid, all, &canvas->image, PLAIN_TONE, canvas->look);
}

char *canvas_text(Canvas *canvas) {
    canvas_draw(canvas);
    GString *text = g_string_new(NULL);
    for (int y = 0; y < canvas->grid.rows; y++) {
        for (int x = 0; x < canvas->grid.columns; x++) {
            glyph_append(text, grid_at(&canvas->grid, x, y)->glyph);
        }
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}
