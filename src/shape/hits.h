// What a packet of rays meets among the solids of a world.
#pragma once

#include "shape/beam.h"
#include "shape/intersect.h"
#include "shape/world.h"

enum {
    NO_SOLID = -1,
};

typedef struct {
    Floats distance; // FAR where there is no solid
    Ints solid;      // or NO_SOLID
    Ints triangle;   // of a mesh
} Hits;

#define shortlist_for_beam LANES_NAME(shortlist_for_beam)
#define search_hierarchy LANES_NAME(search_hierarchy)

// With the planes.
void shortlist_for_beam(const World *world, const Beam *beam, Shortlist *shortlist);

// Carries on the search that has found `hits` so far.
void search_hierarchy(const World *world, const Rays *rays, Floats reach, Ints leaving, Want want,
                      Hits *hits);

// One packet's search, as it goes from solid to solid.
typedef struct {
    Floats reach; // negative for a ray that is done
    Hits hits;
} Search;

LANES_INLINE void search_note(Search *search, int solid, Meeting meeting, Mask met, Want want) {
    Hits *hits = &search->hits;
    hits->solid = choose_ints(met, splat_int(solid), hits->solid);
    if (want == WANT_NEAREST) {
        hits->distance = choose(met, meeting.distance, hits->distance);
        hits->triangle = choose_ints(met, meeting.triangle, hits->triangle);
    }
    search->reach = choose(met, want == WANT_NEAREST ? meeting.distance : splat(-1), search->reach);
}

// A ray that is `leaving` the outside of a convex solid cannot meet it again.
LANES_INLINE void search_solid(Search *search, const World *world, int index, Rays rays,
                               Ints leaving, Want want) {
    const Solid *solid = &world->solids[index];
    Floats reach = search->reach;
    if (want == WANT_ANY && solid->is_convex) {
        reach = choose(leaving == index, splat(-1), reach);
    }
    Meeting meeting;
    if (solid_meet(solid, rays, reach, want, &meeting)) {
        search_note(search, index, meeting, meeting.distance < reach, want);
    }
}

LANES_INLINE Hits search_shortlist(const World *world, const Shortlist *shortlist, Rays rays,
                                   Floats reach, Ints leaving, Want want) {
    Search search = {reach, {splat(FAR), splat_int(NO_SOLID), splat_int(0)}};
    for (int i = 0; shortlist->with_planes && i < world->plane_count; i++) {
        const Solid *plane = &world->solids[world->planes[i]];
        const Floats t = plane_distance(plane->position, plane->up, rays);
        search_note(&search, world->planes[i], (Meeting){t}, (t > 0) & (t < search.reach), want);
    }
    for (int i = 0; i < shortlist->count; i++) {
        search_solid(&search, world, shortlist->solids[i], rays, leaving, want);
    }
    if (!shortlist->too_many) {
        return search.hits;
    }
    // Copies, since what has its address taken cannot stay in registers.
    const Rays all_rays = rays;
    Hits hits = search.hits;
    search_hierarchy(world, &all_rays, search.reach, leaving, want, &hits);
    return hits;
}

LANES_INLINE Hits nearest_hits(const World *world, const Shortlist *shortlist, Rays rays,
                               Mask active) {
    return search_shortlist(world, shortlist, rays, choose(active, splat(FAR), splat(-1)),
                            splat_int(NO_SOLID), WANT_NEAREST);
}

// A solid that each ray meets within `reach`, not always the nearest, or NO_SOLID.
LANES_INLINE Ints any_hits(const World *world, const Shortlist *shortlist, Rays rays, Floats reach,
                           Ints leaving) {
    return search_shortlist(world, shortlist, rays, reach, leaving, WANT_ANY).solid;
}

// Neighbouring rays mostly meet the same solid, and often the same triangle, so a packet is dealt
// with one of them at a time. This picks the next, and moves its lanes from `waiting` to `lanes`.
LANES_INLINE int next_group(Ints indices, Mask *waiting, Mask *lanes) {
    const int index = indices[first_lane(*waiting)];
    *lanes = *waiting & (indices == index);
    *waiting &= ~*lanes;
    return index;
}
