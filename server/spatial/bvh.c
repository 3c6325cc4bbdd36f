#include "spatial/bvh.h"

#include "dsp/float_clamp.h"

#include <stdlib.h>
#include <string.h>

static constexpr int BIN_COUNT = 12;
// From this depth, ranges are split in half, which bounds the depth for any input.
static constexpr int MAX_HEURISTIC_DEPTH = BVH_MAX_DEPTH - 18;

static constexpr float HUGE_COORDINATE = 1e18F;
static const bounding_box empty_box = {{HUGE_COORDINATE, HUGE_COORDINATE, HUGE_COORDINATE},
                                       {-HUGE_COORDINATE, -HUGE_COORDINATE, -HUGE_COORDINATE}};

typedef struct build_entry {
    bounding_box box;
    uint32_t item;
} build_entry;

typedef struct entry_range {
    build_entry *entries;
    uint32_t count;
} entry_range;

static inline void expand_box(bounding_box *box, const bounding_box *other)
{
    for (size_t axis = 0; axis < 3; axis++) {
        box->low[axis] = float_min(box->low[axis], other->low[axis]);
        box->high[axis] = float_max(box->high[axis], other->high[axis]);
    }
}

static float compute_half_area(const bounding_box *box)
{
    float x = box->high[0] - box->low[0];
    float y = box->high[1] - box->low[1];
    float z = box->high[2] - box->low[2];
    return x < 0 ? 0 : x * y + y * z + z * x;
}

// Uniform bins along the longest axis of the bounding box of the items' centres.
typedef struct binning {
    size_t axis;
    float low;
    float scale;
} binning;

static binning compute_binning(entry_range range)
{
    bounding_box centres = empty_box;
    for (uint32_t i = 0; i < range.count; i++) {
        const bounding_box *box = &range.entries[i].box;
        for (size_t axis = 0; axis < 3; axis++) {
            centres.low[axis] = float_min(centres.low[axis], box->low[axis] + box->high[axis]);
            centres.high[axis] = float_max(centres.high[axis], box->low[axis] + box->high[axis]);
        }
    }
    size_t longest_axis = 0;
    for (size_t axis = 1; axis < 3; axis++) {
        if (centres.high[axis] - centres.low[axis] >
            centres.high[longest_axis] - centres.low[longest_axis])
            longest_axis = axis;
    }
    float length = centres.high[longest_axis] - centres.low[longest_axis];
    return (binning){longest_axis, centres.low[longest_axis], BIN_COUNT / (length + 1e-9F)};
}

static uint32_t compute_bin(const binning *bins, const bounding_box *box)
{
    float position = (box->low[bins->axis] + box->high[bins->axis] - bins->low) * bins->scale;
    return (uint32_t)float_clamp(position, 0, BIN_COUNT - 1);
}

// Returns the first bin of the upper part, chosen by the surface area heuristic, or 0 if no bin
// boundary separates the entries.
static uint32_t find_split_bin(entry_range range, const binning *bins)
{
    bounding_box boxes[BIN_COUNT];
    uint32_t counts[BIN_COUNT] = {0};
    for (size_t bin = 0; bin < BIN_COUNT; bin++)
        boxes[bin] = empty_box;
    for (uint32_t i = 0; i < range.count; i++) {
        uint32_t bin = compute_bin(bins, &range.entries[i].box);
        expand_box(&boxes[bin], &range.entries[i].box);
        counts[bin]++;
    }
    float lower_costs[BIN_COUNT];
    bounding_box box = empty_box;
    for (uint32_t bin = 0, count = 0; bin < BIN_COUNT; bin++) {
        expand_box(&box, &boxes[bin]);
        count += counts[bin];
        lower_costs[bin] = compute_half_area(&box) * (float)count;
    }
    uint32_t best_bin = 0;
    float min_cost = INFINITY;
    box = empty_box;
    for (uint32_t bin = BIN_COUNT - 1, count = 0; bin > 0; bin--) {
        expand_box(&box, &boxes[bin]);
        count += counts[bin];
        float cost = lower_costs[bin - 1] + compute_half_area(&box) * (float)count;
        if (count && count < range.count && cost < min_cost) {
            min_cost = cost;
            best_bin = bin;
        }
    }
    return best_bin;
}

// Partitions `range`, shrinks it to the lower part and returns the upper part. Neither is empty.
static entry_range split_range(entry_range *range, uint32_t depth)
{
    uint32_t lower_count = range->count / 2;
    if (depth < MAX_HEURISTIC_DEPTH && range->count > 2) {
        binning bins = compute_binning(*range);
        uint32_t split_bin = find_split_bin(*range, &bins);
        lower_count = split_bin ? 0 : lower_count;
        for (uint32_t i = 0; split_bin && i < range->count; i++) {
            build_entry entry = range->entries[i];
            if (compute_bin(&bins, &entry.box) < split_bin) {
                range->entries[i] = range->entries[lower_count];
                range->entries[lower_count++] = entry;
            }
        }
    }
    entry_range upper = {range->entries + lower_count, range->count - lower_count};
    range->count = lower_count;
    return upper;
}

static uint32_t add_node(bvh *self, entry_range range, uint32_t depth)
{
    uint32_t index = self->node_count++;
    uint32_t *children = self->nodes[index].children;
    if (range.count <= BVH_WIDTH) {
        for (uint32_t i = 0; i < BVH_WIDTH; i++)
            children[i] = i < range.count ? BVH_ITEM_FLAG | range.entries[i].item : 0;
        return index;
    }
    entry_range parts[BVH_WIDTH] = {range};
    for (size_t count = 1; count < BVH_WIDTH; count++) {
        size_t largest = 0;
        for (size_t i = 1; i < count; i++)
            largest = parts[i].count > parts[largest].count ? i : largest;
        parts[count] = split_range(&parts[largest], depth);
    }
    for (size_t i = 0; i < BVH_WIDTH; i++) {
        children[i] = parts[i].count == 1 ? BVH_ITEM_FLAG | parts[i].entries->item
                                          : add_node(self, parts[i], depth + 1);
    }
    return index;
}

static bounding_box fit_node(bvh *self, uint32_t index, const bounding_box *items)
{
    bvh_node *node = &self->nodes[index];
    bounding_box total_box = empty_box;
    for (size_t i = 0; i < BVH_WIDTH; i++) {
        uint32_t child = node->children[i];
        bounding_box box = empty_box;
        if (child)
            box = child & BVH_ITEM_FLAG ? items[child & ~BVH_ITEM_FLAG]
                                        : fit_node(self, child, items);
        for (size_t axis = 0; axis < 3; axis++) {
            node->planes[0][axis][i] = box.low[axis];
            node->planes[1][axis][i] = box.high[axis];
        }
        expand_box(&total_box, &box);
    }
    self->area += compute_half_area(&total_box);
    return total_box;
}

bool bvh_build(bvh *self, const bounding_box *items, uint32_t count)
{
    build_entry *entries = malloc((count + 1) * sizeof *entries);
    bvh scratch_tree = {.nodes = malloc((count + 1) * sizeof *scratch_tree.nodes)};
    bool ok = entries && scratch_tree.nodes;
    *self = (bvh){0};
    if (ok) {
        for (uint32_t i = 0; i < count; i++)
            entries[i] = (build_entry){items[i], i};
        add_node(&scratch_tree, (entry_range){entries, count}, 0);
        ok = bvh_refit(self, &scratch_tree, items);
    }
    free(entries);
    bvh_free(&scratch_tree);
    return ok;
}

bool bvh_refit(bvh *self, const bvh *source, const bounding_box *items)
{
    *self = (bvh){.nodes = malloc(source->node_count * sizeof *self->nodes),
                  .node_count = source->node_count};
    if (!self->nodes)
        return false;
    memcpy(self->nodes, source->nodes, source->node_count * sizeof *self->nodes);
    self->root_box = fit_node(self, 0, items);
    return true;
}

void bvh_free(bvh *self)
{
    free(self->nodes);
    *self = (bvh){0};
}

void bvh_begin_traversal(bvh_traversal *traversal, const bvh *tree, bvh_array items, vec3 start,
                         vec3 end)
{
    const float from[] = {start.x, start.y, start.z};
    const float to[] = {end.x, end.y, end.z};
    for (size_t axis = 0; axis < 3; axis++) {
        float length = to[axis] - from[axis];
        traversal->start[axis] = from[axis];
        traversal->inverse_direction[axis] = 1 / (fabsf(length) > 1e-12F ? length : 1e-12F);
    }
    traversal->arrays[0] = (bvh_array){tree->nodes, sizeof(bvh_node)};
    traversal->arrays[1] = items;
    traversal->stack[0] = 0;
    traversal->depth = 1;
}

// Traversal of a large tree is bound by memory latency. Prefetching every child is faster than
// waiting for the intersection results.
static inline void prefetch_child(const bvh_traversal *traversal, uint32_t child)
{
    bvh_array array = traversal->arrays[(child & BVH_ITEM_FLAG) != 0];
    const char *bytes = (const char *)array.base + (child & ~BVH_ITEM_FLAG) * array.item_size;
    __builtin_prefetch(bytes);
    __builtin_prefetch(bytes + array.item_size - 1);
}

bool bvh_find_next_item(bvh_traversal *traversal, float margin, uint32_t *item)
{
    size_t near_side[3];
    float near_start[3];
    float far_start[3];
    for (size_t axis = 0; axis < 3; axis++) {
        near_side[axis] = traversal->inverse_direction[axis] < 0;
        near_start[axis] =
            traversal->start[axis] + copysignf(margin, traversal->inverse_direction[axis]);
        far_start[axis] =
            traversal->start[axis] - copysignf(margin, traversal->inverse_direction[axis]);
    }
    for (uint32_t depth = traversal->depth; depth;) {
        uint32_t top = traversal->stack[--depth];
        if (top & BVH_ITEM_FLAG) {
            traversal->depth = depth;
            *item = top & ~BVH_ITEM_FLAG;
            return true;
        }
        const bvh_node *node = (const bvh_node *)traversal->arrays[0].base + top;
        uint32_t is_hit[BVH_WIDTH];
        // If this loop is not unrolled, the compiler vectorises it across the children.
        _Pragma("GCC unroll 1") for (size_t i = 0; i < BVH_WIDTH; i++)
        {
            float entry_fraction = 0;
            float exit_fraction = 1;
            for (size_t axis = 0; axis < 3; axis++) {
                float near_offset = node->planes[near_side[axis]][axis][i] - near_start[axis];
                float far_offset = node->planes[1 - near_side[axis]][axis][i] - far_start[axis];
                entry_fraction =
                    float_max(entry_fraction, near_offset * traversal->inverse_direction[axis]);
                exit_fraction =
                    float_min(exit_fraction, far_offset * traversal->inverse_direction[axis]);
            }
            is_hit[i] = (entry_fraction <= exit_fraction) & (node->children[i] != 0);
        }
        for (size_t i = 0; i < BVH_WIDTH; i++) {
            traversal->stack[depth] = node->children[i];
            prefetch_child(traversal, node->children[i]);
            depth += is_hit[i];
        }
    }
    traversal->depth = 0;
    return false;
}
