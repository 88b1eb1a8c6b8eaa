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

// One packet's search, as it goes from solid to solid.
typedef struct {
    Rays rays;
    Floats reach; // negative for a ray that is done
    Ints leaving; // the solid whose outside each ray starts from, if it is convex then it is passed
    Hits hits;
} Search;

#define shortlist_for_beam LANES_NAME(shortlist_for_beam)
#define search_hierarchy LANES_NAME(search_hierarchy)

// With the planes.
void shortlist_for_beam(const World *world, const Beam *beam, Shortlist *shortlist);
Hits search_hierarchy(const World *world, Search search, Want want);

LANES_INLINE void search_note(Search *search, int solid, Meeting meeting, Floats reach, Want want) {
    const Mask met = meeting.distance < reach;
    Hits *hits = &search->hits;
    hits->solid = choose_ints(met, splat_int(solid), hits->solid);
    if (want == WANT_NEAREST) {
        hits->distance = choose(met, meeting.distance, hits->distance);
        hits->triangle = choose_ints(met, meeting.triangle, hits->triangle);
    }
    search->reach = choose(met, want == WANT_NEAREST ? meeting.distance : splat(-1), search->reach);
}

LANES_INLINE void search_solid(const World *world, Search *search, int index, Want want) {
    const Solid *solid = &world->solids[index];
    Floats reach = search->reach;
    if (want == WANT_ANY && solid->is_convex) {
        reach = choose(search->leaving == index, splat(-1), reach);
    }
    search_note(search, index, solid_meet(solid, search->rays, reach, want), reach, want);
}

LANES_INLINE Hits search_shortlist(const World *world, const Shortlist *shortlist, Search search,
                                   Want want) {
    search.hits = (Hits){splat(FAR), splat_int(NO_SOLID)};
    for (int i = 0; shortlist->with_planes && i < world->plane_count; i++) {
        const Solid *plane = &world->solids[world->planes[i]];
        const Meeting meeting = {plane_distance(plane->position, plane->up, search.rays)};
        search_note(&search, world->planes[i], meeting, search.reach, want);
    }
    for (int i = 0; i < shortlist->count; i++) {
        search_solid(world, &search, shortlist->solids[i], want);
    }
    return shortlist->too_many ? search_hierarchy(world, search, want) : search.hits;
}

LANES_INLINE Hits nearest_hits(const World *world, const Shortlist *shortlist, Rays rays,
                               Mask active) {
    const Search search = {rays, choose(active, splat(FAR), splat(-1))};
    return search_shortlist(world, shortlist, search, WANT_NEAREST);
}

// A solid that each ray meets within `reach`, not always the nearest, or NO_SOLID.
LANES_INLINE Ints any_hits(const World *world, const Shortlist *shortlist, Rays rays, Floats reach,
                           Ints leaving) {
    return search_shortlist(world, shortlist, (Search){rays, reach, leaving}, WANT_ANY).solid;
}

// Neighbouring rays mostly meet the same solid, and often the same triangle, so a packet is dealt
// with one of them at a time. This picks the next, and moves its lanes from `waiting` to `lanes`.
LANES_INLINE int next_group(Ints indices, Mask *waiting, Mask *lanes) {
    const int index = indices[first_lane(*waiting)];
    *lanes = *waiting & (indices == index);
    *waiting &= ~*lanes;
    return index;
}
