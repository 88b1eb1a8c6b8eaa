// Splits follow the surface area heuristic: a ray meets a box about as often as the box has area,
// so the best split has the least sum of area times items. Only the borders of a few bins are tried
// (Wald, "On fast construction of SAH-based bounding volume hierarchies", 2007).
#include "shape/bvh.h"

#include <glib.h>
#include <string.h>

enum {
    BINS = 16,
    SAMPLES = 1024,              // a larger group's split is chosen from about this many items
    HALVING_DEPTH = 9,           // from here on groups are halved, which bounds the depth
    ITEMS_WORTH_WATCHING = 2048, // smaller groups are built in well under a millisecond
};

typedef struct {
    int first, count;
    Bounds bounds;
} Group;

// Sorts items into bins by where their centres lie along an axis.
typedef struct {
    int axis;
    float start, bins_per_unit;
} Binning;

typedef struct {
    Binning binning;
    int first_bin_above;
    double cost;
} Split;

typedef struct {
    Bvh *bvh;
    int capacity;
    BvhItem *items;
    int leaf_size;
    const BvhWatcher *watcher;
    bool stopped;
} Builder;

static float component(Vec3 v, int axis) {
    return axis == 0 ? v.x : axis == 1 ? v.y : v.z;
}

static double half_area(Bounds bounds) {
    const Vec3 size = bounds_size(bounds);
    return (double)size.x * size.y + (double)size.y * size.z + (double)size.z * size.x;
}

static inline int bin_of(const Binning *binning, const BvhItem *item) {
    const float centre = component(bounds_centre(item->bounds), binning->axis);
    return (int)lesser(greater((centre - binning->start) * binning->bins_per_unit, 0), BINS - 1);
}

static Group group_of(const BvhItem *items, int first, int count) {
    Group group = {first, count, bounds_empty()};
    for (int i = first; i < first + count; i++) {
        group.bounds = bounds_join(group.bounds, items[i].bounds);
    }
    return group;
}

static inline Group group_join(Group a, Group b) {
    return (Group){.count = a.count + b.count, .bounds = bounds_join(a.bounds, b.bounds)};
}

static Split best_split_along(Binning binning, const BvhItem *items, int count, int stride) {
    const Group nothing = {.bounds = bounds_empty()};
    Group bins[BINS];
    for (int bin = 0; bin < BINS; bin++) {
        bins[bin] = nothing;
    }
    for (int i = 0; i < count; i += stride) {
        Group *bin = &bins[bin_of(&binning, &items[i])];
        *bin = group_join(*bin, (Group){.count = 1, .bounds = items[i].bounds});
    }
    double cost_above[BINS];
    Group above = nothing;
    for (int bin = BINS - 1; bin > 0; bin--) {
        above = group_join(above, bins[bin]);
        cost_above[bin] = above.count > 0 ? half_area(above.bounds) * above.count : INFINITY;
    }
    Split best = {.cost = INFINITY};
    Group below = nothing;
    for (int bin = 1; bin < BINS; bin++) {
        below = group_join(below, bins[bin - 1]);
        const double cost = half_area(below.bounds) * below.count + cost_above[bin];
        if (below.count > 0 && cost < best.cost) {
            best = (Split){binning, bin, cost};
        }
    }
    return best;
}

// The cost is infinite if all centres coincide.
static Split best_split(const BvhItem *items, int count) {
    const int stride = 1 + count / SAMPLES;
    Bounds centres = bounds_empty();
    for (int i = 0; i < count; i += stride) {
        centres = bounds_include(centres, bounds_centre(items[i].bounds));
    }
    const Vec3 size = bounds_size(centres);
    const float longest = greater(size.x, greater(size.y, size.z));
    Split best = {.cost = INFINITY};
    for (int axis = 0; axis < 3; axis++) {
        const float length = component(size, axis);
        if (length > 0.6f * longest) { // a short axis seldom wins
            const Binning binning = {axis, component(centres.low, axis), BINS / length};
            const Split split = best_split_along(binning, items, count, stride);
            best = split.cost < best.cost ? split : best;
        }
    }
    return best;
}

// Moves the items below the split to the front, and counts them.
static int partition(BvhItem *items, int count, Split split) {
    int below = 0;
    for (int i = 0; i < count; i++) {
        const BvhItem item = items[i];
        items[i] = items[below];
        items[below] = item;
        below += bin_of(&split.binning, &item) < split.first_bin_above;
    }
    return below;
}

// Leaves one part in `group` and returns the other.
static Group divide(BvhItem *items, Group *group, bool halve) {
    const Group whole = *group;
    const Split split = best_split(items + whole.first, whole.count);
    int below = whole.count / 2;
    if (split.cost < INFINITY) {
        const int below_split = partition(items + whole.first, whole.count, split);
        below = halve ? below : below_split;
    }
    *group = group_of(items, whole.first, below);
    return group_of(items, whole.first + below, whole.count - below);
}

// The largest group that is too many for a leaf, or NULL.
static Group *next_to_divide(Group *groups, int count, int leaf_size, bool by_count) {
    Group *largest = NULL;
    double largest_size = -1;
    for (Group *group = groups; group < groups + count; group++) {
        const double size = by_count ? group->count : half_area(group->bounds);
        if (group->count > leaf_size && size > largest_size) {
            largest = group;
            largest_size = size;
        }
    }
    return largest;
}

static int add_node(Builder *builder) {
    Bvh *bvh = builder->bvh;
    if (bvh->node_count == builder->capacity) {
        builder->capacity = 2 * builder->capacity + 1;
        BvhNode *nodes = g_aligned_alloc(builder->capacity, sizeof(BvhNode), _Alignof(BvhNode));
        if (bvh->nodes != NULL) {
            memcpy(nodes, bvh->nodes, bvh->node_count * sizeof(BvhNode));
        }
        g_aligned_free(bvh->nodes);
        bvh->nodes = nodes;
    }
    return bvh->node_count++;
}

// Boxes are a few roundings too large, so that no hit falls just outside its own.
static void set_child(BvhNode *node, int slot, BvhChild child, Bounds tight) {
    const Bounds bounds =
        bounds_is_empty(tight) ? tight : bounds_widen(tight, 5e-7f * bounds_magnitude(tight));
    node->children[slot] = child;
    for (int axis = 0; axis < 3; axis++) {
        node->low[axis][slot] = component(bounds.low, axis);
        node->high[axis][slot] = component(bounds.high, axis);
    }
}

static bool may_go_on(Builder *builder, const Group *next) {
    if (builder->watcher != NULL && !builder->stopped && next->count >= ITEMS_WORTH_WATCHING) {
        builder->stopped = !builder->watcher->go_on(builder->watcher->context);
    }
    return !builder->stopped;
}

static int build_node(Builder *builder, Group whole, int depth) {
    const bool halve = depth >= HALVING_DEPTH;
    Group groups[BVH_WIDTH] = {whole};
    int count = 1;
    while (count < BVH_WIDTH) {
        Group *next = next_to_divide(groups, count, builder->leaf_size, halve);
        if (next == NULL || !may_go_on(builder, next)) {
            break;
        }
        groups[count++] = divide(builder->items, next, halve);
    }
    const int index = add_node(builder);
    for (int slot = 0; slot < BVH_WIDTH && !builder->stopped; slot++) {
        const Group group = slot < count ? groups[slot] : (Group){.bounds = bounds_empty()};
        const BvhChild child = group.count > builder->leaf_size
                                   ? (BvhChild){.first = build_node(builder, group, depth + 1)}
                                   : (BvhChild){.first = group.first, .count = group.count};
        set_child(&builder->bvh->nodes[index], slot, child, group.bounds);
    }
    return index;
}

bool bvh_build(Bvh *bvh, BvhItem *items, int count, int leaf_size, const BvhWatcher *watcher) {
    g_assert(leaf_size >= 1 && leaf_size <= BVH_MAX_LEAF);
    const Group everything = group_of(items, 0, count);
    *bvh = (Bvh){.bounds = everything.bounds};
    Builder builder = {.bvh = bvh, .items = items, .leaf_size = leaf_size, .watcher = watcher};
    build_node(&builder, everything, 1);
    if (builder.stopped) {
        bvh_clear(bvh);
    }
    return !builder.stopped;
}

void bvh_clear(Bvh *bvh) {
    g_aligned_free(bvh->nodes);
    *bvh = (Bvh){0};
}
