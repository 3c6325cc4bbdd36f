// A 4-ary bounding volume hierarchy (BVH), for finding the items near a line segment. The owner
// releases it with bvh_free(). Any number of threads may traverse it concurrently.
#ifndef VOLTEX_SPATIAL_BVH_H
#define VOLTEX_SPATIAL_BVH_H

#include "base/vec3.h"

#include <stddef.h>
#include <stdint.h>

constexpr int BVH_WIDTH = 4;
constexpr int BVH_MAX_DEPTH = 40;

constexpr uint32_t BVH_ITEM_FLAG = 0x80000000U;

typedef struct bounding_box {
    float low[3];
    float high[3];
} bounding_box;

typedef struct bvh_node {
    float planes[2][3][BVH_WIDTH]; // indexed by [low or high][axis][child]
    uint32_t children[BVH_WIDTH];  // node index, BVH_ITEM_FLAG | item index, or 0 for none
} bvh_node;

typedef struct bvh {
    bvh_node *nodes;
    uint32_t node_count;
    bounding_box root_box;
    double area; // half the surface area of all nodes, which estimates the traversal cost
} bvh;

// Builds a tree over `count` boxes. Returns false, with nothing to free, if out of memory.
[[nodiscard]] bool bvh_build(bvh *self, const bounding_box *items, uint32_t count);
// Copies the topology of `source` and recomputes its boxes from `items`, which must have the same
// count. Fails like bvh_build().
[[nodiscard]] bool bvh_refit(bvh *self, const bvh *source, const bounding_box *items);
void bvh_free(bvh *self);

typedef struct bvh_array {
    const void *base;
    size_t item_size;
} bvh_array;

typedef struct bvh_traversal {
    bvh_array arrays[2]; // the nodes, then the items
    float start[3];
    float inverse_direction[3];
    uint32_t depth;
    uint32_t stack[BVH_MAX_DEPTH * (BVH_WIDTH - 1) + 2];
} bvh_traversal;

// `items` is the array that the caller will index with the results; the traversal prefetches it.
void bvh_begin_traversal(bvh_traversal *traversal, const bvh *tree, bvh_array items, vec3 start,
                         vec3 end);

// Finds the next item whose box, expanded by `margin`, intersects the segment. Returns false after
// the last.
bool bvh_find_next_item(bvh_traversal *traversal, float margin, uint32_t *item);

#endif
