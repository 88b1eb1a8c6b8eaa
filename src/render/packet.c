#include "render/packet.h"

// From pixels of the band to the lens's -1 to 1.
static Vec3 on_lens(const Job *job, float x, float y) {
    return vec3(x * (2.0f / job->options.width) - 1,
                1 - (y + job->top) * (2.0f / job->options.height), 0);
}

void packets_cull(const Job *job, int x, int y, Shortlist *in_view) {
    cull_for_camera(&job->viewing.stage->world, job->lens, on_lens(job, x, y),
                    on_lens(job, x + TILE_SIZE, y + TILE_SIZE), in_view);
}

// Through (x, y), counted in pixels from the picture's top left.
LANES_INLINE Vec3s camera_direction(const Lens *lens, RenderOptions options, Floats x, Floats y) {
    const Floats across = x * (2.0f / options.width) - 1;
    const Floats upward = 1 - y * (2.0f / options.height);
    const Vec3s level = along(splat3(lens->forward), splat3(lens->right), across);
    return normalize(along(level, splat3(lens->up), upward));
}

void packets_cast(const Job *job, int x, int y, UnitPoint offset, const Shortlist *in_view,
                  TileHits *restrict tile) {
    const Image *band = job->band;
    const Lens *lens = job->lens;
    Spread seen = spread_empty();
    Packet *packet = tile->packets;
    for (int row = y; row < MIN(y + TILE_SIZE, band->height); row += PACKET_HEIGHT) {
        for (int column = x; column < MIN(x + TILE_SIZE, band->width); column += PACKET_WIDTH) {
            const Ints columns = lane_numbers() % PACKET_WIDTH + column;
            const Ints rows = lane_numbers() / PACKET_WIDTH + row;
            const Rays rays = {splat3(lens->eye),
                               camera_direction(lens, job->options, to_floats(columns) + offset.u,
                                                to_floats(rows + job->top) + offset.v)};
            const Hits hits = nearest_hits(&job->viewing.stage->world, in_view, rays,
                                           (columns < band->width) & (rows < band->height));
            seen = spread_include(seen, ray_at(rays, hits.distance), hits.solid != NO_SOLID);
            *packet++ = (Packet){column, row, rays.direction, hits};
        }
    }
    tile->count = (int)(packet - tile->packets);
    tile->seen = spread_bounds(seen);
}
