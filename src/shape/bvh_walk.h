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
    uint32_t child; // node * BVH_WIDTH + slot
    float entry;
} BvhVisit;

typedef struct {
    const BvhNode *nodes;
    bool nearest_first;
    Beam beam;
    Vec3s origin;
    Vec3s pace; // 1 / direction
    int waiting;
    BvhVisit *stack;
} BvhWalk;

typedef BvhVisit BvhStack[BVH_MAX_DEPTH * BVH_WIDTH];

LANES_INLINE void bvh_push_children(BvhWalk *walk, uint32_t node) {
    float entries[BVH_WIDTH];
    const int bottom = walk->waiting;
    for (unsigned met = bvh_children_met(&walk->nodes[node], &walk->beam, entries); met != 0;
         met &= met - 1) {
        const int slot = __builtin_ctz(met);
        int place = walk->waiting++;
        while (walk->nearest_first && place > bottom &&
               walk->stack[place - 1].entry < entries[slot]) {
            walk->stack[place] = walk->stack[place - 1];
            place--;
        }
        walk->stack[place] = (BvhVisit){node * BVH_WIDTH + slot, entries[slot]};
    }
}

// Finite, since 0 times infinity is NaN.
LANES_INLINE Floats bvh_pace(Floats speed) {
    return clamp(1 / speed, -1e20f, 1e20f);
}

// Some lane must be active. Looking for the nearest hit, `nearest_first` lets near things hide far
// boxes; looking for any hit, the sorting is not worth its cost.
LANES_INLINE BvhWalk bvh_walk(const Bvh *bvh, Rays rays, Mask active, bool nearest_first,
                              BvhStack stack) {
    const Vec3s d = rays.direction;
    BvhWalk walk = {
        .nodes = bvh->nodes,
        .nearest_first = nearest_first,
        .beam = beam_new(bounds_of_lanes(rays.origin, active), bounds_of_lanes(d, active), FAR),
        .origin = rays.origin,
        .pace = {bvh_pace(d.x), bvh_pace(d.y), bvh_pace(d.z)},
        .stack = stack,
    };
    bvh_push_children(&walk, 0);
    return walk;
}

LANES_INLINE Span bvh_slab(const BvhNode *node, int slot, int axis, Floats origin, Floats pace) {
    const Floats a = (node->low[axis][slot] - origin) * pace;
    const Floats b = (node->high[axis][slot] - origin) * pace;
    return (Span){min(a, b), max(a, b)};
}

// The next leaf whose box some ray meets within its `reach`, which is negative for a ray that is
// done. False when there are no more.
LANES_INLINE bool bvh_next_leaf(BvhWalk *walk, Floats reach, BvhChild *leaf) {
    while (walk->waiting > 0) {
        const uint32_t next = walk->stack[--walk->waiting].child;
        const BvhNode *node = &walk->nodes[next / BVH_WIDTH];
        const int slot = (int)(next % BVH_WIDTH);
        const Span x = bvh_slab(node, slot, 0, walk->origin.x, walk->pace.x);
        const Span y = bvh_slab(node, slot, 1, walk->origin.y, walk->pace.y);
        const Span z = bvh_slab(node, slot, 2, walk->origin.z, walk->pace.z);
        const Span inside = span_overlap(span_overlap(x, y), span_overlap(z, (Span){{0}, reach}));
        if (!any(inside.enter <= inside.leave * BEAM_SLACK)) {
            continue;
        }
        *leaf = node->children[slot];
        if (leaf->count > 0) {
            return true;
        }
        bvh_push_children(walk, leaf->first);
    }
    return false;
}
