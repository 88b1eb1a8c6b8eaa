// Walks a packet of rays through a hierarchy. Lanes are used in two ways. One beam that holds the
// whole packet is tested against all of a node's children at once. Then, just before a child is
// visited, all of the rays are tested against its one box.
#pragma once

#include "shape/beam.h"
#include "shape/bvh.h"
#include "shape/ray.h"

// A bit for each child that the beam meets, and when it enters each.
LANES_INLINE unsigned bvh_children_met(const BvhNode *node, const Beam *beam,
                                       float entries[BVH_WIDTH]) {
    unsigned met = 0;
    for (int first = 0; first < BVH_WIDTH; first += LANES) {
        Floats enter = splat(0);
        Floats leave = splat(beam->reach);
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++) {
            const BeamSide *low = &beam->low[axis];
            const BeamSide *high = &beam->high[axis];
            const Floats a = (load(&node->high[axis][first]) - low->start) * low->pace;
            const Floats b = (load(&node->low[axis][first]) - high->start) * high->pace;
            enter = max(enter, max(min(a, splat(low->cap)), min(b, splat(high->cap))));
            leave = min(leave, min(max(a, splat(low->cap)), max(b, splat(high->cap))));
        }
        store(&entries[first], enter);
        met |= mask_bits(enter <= leave * BEAM_SLACK) << first;
    }
    return met;
}

typedef struct {
    uint32_t place; // node * BVH_WIDTH + slot
    float entry;
} BvhVisit;

typedef BvhVisit BvhStack[BVH_MAX_DEPTH * BVH_WIDTH];

typedef struct {
    const BvhNode *nodes;
    bool nearest_first;
    Beam beam;
    Vec3s origin;
    Vec3s pace; // 1 / direction
    int waiting;
    BvhVisit *stack;
} BvhWalk;

LANES_INLINE Span bvh_slab(const BvhNode *node, int slot, int axis, Floats origin, Floats pace) {
    const Floats a = (node->low[axis][slot] - origin) * pace;
    const Floats b = (node->high[axis][slot] - origin) * pace;
    return (Span){min(a, b), max(a, b)};
}

LANES_INLINE bool bvh_rays_meet(const BvhWalk *walk, const BvhNode *node, int slot, Floats reach) {
    const Span x = bvh_slab(node, slot, 0, walk->origin.x, walk->pace.x);
    const Span y = bvh_slab(node, slot, 1, walk->origin.y, walk->pace.y);
    const Span z = bvh_slab(node, slot, 2, walk->origin.z, walk->pace.z);
    const Span inside = span_overlap(span_overlap(x, y), span_overlap(z, (Span){{0}, reach}));
    return any(inside.enter <= inside.leave * BEAM_SLACK);
}

LANES_INLINE void bvh_sort_nearest_last(BvhVisit *visits, int count) {
    for (int i = 1; i < count; i++) {
        const BvhVisit visit = visits[i];
        int place = i;
        for (; place > 0 && visits[place - 1].entry < visit.entry; place--) {
            visits[place] = visits[place - 1];
        }
        visits[place] = visit;
    }
}

LANES_INLINE void bvh_push_children(BvhWalk *walk, uint32_t index, Floats reach) {
    const BvhNode *node = &walk->nodes[index];
    float entries[BVH_WIDTH];
    const int bottom = walk->waiting;
    for (unsigned met = bvh_children_met(node, &walk->beam, entries); met != 0; met &= met - 1) {
        // Always written and sometimes kept: a branch here would be guessed wrong half the time.
        const int slot = __builtin_ctz(met);
        walk->stack[walk->waiting] = (BvhVisit){index * BVH_WIDTH + slot, entries[slot]};
        walk->waiting += bvh_rays_meet(walk, node, slot, reach);
    }
    if (walk->nearest_first) {
        bvh_sort_nearest_last(&walk->stack[bottom], walk->waiting - bottom);
    }
}

// Finite, since 0 times infinity is NaN.
LANES_INLINE Floats bvh_pace(Floats speed) {
    return clamp(1 / speed, -1e20f, 1e20f);
}

// Some ray must have a positive reach. Looking for the nearest hit, `nearest_first` lets near
// things hide far boxes; looking for any hit, the sorting is not worth its cost.
LANES_INLINE BvhWalk bvh_walk(const Bvh *bvh, Rays rays, Floats reach, bool nearest_first,
                              BvhStack stack) {
    const Vec3s d = rays.direction;
    const Mask active = reach > 0;
    BvhWalk walk = {
        .nodes = bvh->nodes,
        .nearest_first = nearest_first,
        .beam = beam_new(bounds_of_lanes(rays.origin, active), bounds_of_lanes(d, active), FAR),
        .origin = rays.origin,
        .pace = {bvh_pace(d.x), bvh_pace(d.y), bvh_pace(d.z)},
        .stack = stack,
    };
    bvh_push_children(&walk, 0, reach);
    return walk;
}

// The next leaf whose box some ray may meet within its `reach`, which is negative for a ray that is
// done. False when there are no more.
LANES_INLINE bool bvh_next_leaf(BvhWalk *walk, Floats reach, BvhChild *leaf) {
    while (walk->waiting > 0) {
        const BvhVisit visit = walk->stack[--walk->waiting];
        if (walk->nearest_first && !any(visit.entry <= reach * BEAM_SLACK)) {
            continue;
        }
        *leaf = walk->nodes[visit.place / BVH_WIDTH].children[visit.place % BVH_WIDTH];
        if (leaf->count > 0) {
            return true;
        }
        bvh_push_children(walk, leaf->first, reach);
    }
    return false;
}
