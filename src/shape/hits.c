#include "shape/hits.h"

#include "shape/bvh_walk.h"

static void list_under(const World *world, int node_index, const Beam *beam, Shortlist *shortlist) {
    const BvhNode *node = &world->bvh.nodes[node_index];
    float entries[BVH_WIDTH];
    for (unsigned met = bvh_children_met(node, beam, entries); met != 0 && !shortlist->too_many;
         met &= met - 1) {
        const BvhChild child = node->children[__builtin_ctz(met)];
        if (child.count == 0) {
            list_under(world, child.first, beam, shortlist);
        } else if (shortlist->count < SHORTLIST_MAX) {
            shortlist->solids[shortlist->count++] = world->solid_of_leaf[child.first];
        } else {
            shortlist->too_many = true;
            shortlist->count = 0;
        }
    }
}

void shortlist_for_beam(const World *world, const Beam *beam, Shortlist *shortlist) {
    shortlist->with_planes = true;
    shortlist->too_many = false;
    shortlist->count = 0;
    list_under(world, 0, beam, shortlist);
}

LANES_INLINE Hits walk_solids(const World *world, Rays rays, Search search, Ints leaving,
                              Want want) {
    BvhStack stack;
    BvhWalk walk = bvh_walk(&world->bvh, world->solid_of_leaf, sizeof(int), rays, search.reach,
                            want == WANT_NEAREST, stack);
    for (BvhChild leaf; bvh_next_leaf(&walk, search.reach, &leaf);) {
        search_solid(&search, world, world->solid_of_leaf[leaf.first], rays, leaving, want);
    }
    return search.hits;
}

void search_hierarchy(const World *world, const Rays *rays, Floats reach, Ints leaving, Want want,
                      Hits *hits) {
    if (any(reach > 0)) {
        const Search search = {reach, *hits};
        *hits = want == WANT_NEAREST ? walk_solids(world, *rays, search, leaving, WANT_NEAREST)
                                     : walk_solids(world, *rays, search, leaving, WANT_ANY);
    }
}
