#include "spatial/obstacles.h"

#include "spatial/bvh.h"
#include "spatial/coverage.h"
#include "spatial/mesh_private.h"

#include <stdlib.h>

// Far more than real scenes need. The limit bounds the cost of many coincident faces.
static constexpr int MAX_TESTS_PER_QUERY = 1 << 14;

static constexpr float MIN_SOURCE_RADIUS = 0.01F;
// An indirect path passes through a waypoint, which is offset from the direct path's midpoint by a
// constant plus a fraction of that path's length.
static constexpr float WAYPOINT_OFFSET_METRES = 3.0F;
static constexpr float WAYPOINT_OFFSET_FRACTION = 0.5F;
// The BVH is rebuilt when refitting has increased its surface area by this factor.
static constexpr double MAX_AREA_GROWTH = 1.5;

struct obstacle_set {
    bvh tree;
    double built_area;
    size_t count;
    obstacle_instance obstacles[];
};

static bounding_box compute_bounding_box(const obstacle_instance *obstacle)
{
    vec3 size = obstacle->half_size;
    float local_centre[3] = {0};
    float half_extents[] = {size.x, size.y, size.z};
    if (obstacle->shape == OBSTACLE_SPHERE)
        half_extents[1] = half_extents[2] = size.x;
    for (size_t axis = 0; obstacle->shape == OBSTACLE_MESH && axis < 3; axis++) {
        const bounding_box *mesh_box = &obstacle->mesh->tree.root_box;
        local_centre[axis] = (mesh_box->low[axis] + mesh_box->high[axis]) / 2;
        half_extents[axis] =
            obstacle->mesh->triangle_count ? mesh_box->high[axis] - local_centre[axis] : 0;
    }
    vec3 world_centre = obstacle->transform.position;
    vec3 world_extents = {0, 0, 0};
    for (size_t axis = 0; axis < 3; axis++) {
        vec3 direction = obstacle->transform.axes[axis];
        vec3 extent = {fabsf(direction.x), fabsf(direction.y), fabsf(direction.z)};
        world_centre = vec3_add(world_centre, vec3_scale(direction, local_centre[axis]));
        world_extents = vec3_add(world_extents, vec3_scale(extent, half_extents[axis]));
    }
    vec3 low = vec3_subtract(world_centre, world_extents);
    vec3 high = vec3_add(world_centre, world_extents);
    return (bounding_box){{low.x, low.y, low.z}, {high.x, high.y, high.z}};
}

static bool build_bvh(obstacle_set *self, const bounding_box *boxes, const obstacle_set *previous)
{
    if (previous && previous->count == self->count &&
        bvh_refit(&self->tree, &previous->tree, boxes)) {
        self->built_area = previous->built_area;
        if (self->tree.area <= MAX_AREA_GROWTH * self->built_area)
            return true;
        bvh_free(&self->tree);
    }
    bool ok = bvh_build(&self->tree, boxes, (uint32_t)self->count);
    self->built_area = self->tree.area;
    return ok;
}

obstacle_set *obstacle_set_create(const obstacle_instance *obstacles, size_t count,
                                  const obstacle_set *previous, error_info *error)
{
    if (count > OBSTACLE_SET_MAX_COUNT) {
        set_error(error, ERROR_CODE_LIMIT, "there are %zu obstacles; the maximum is %d", count,
                  OBSTACLE_SET_MAX_COUNT);
        return nullptr;
    }
    obstacle_set *self = malloc(sizeof *self + count * sizeof *obstacles);
    bounding_box *boxes = malloc((count + 1) * sizeof *boxes);
    bool ok = self && boxes;
    if (ok) {
        self->count = count;
        for (size_t i = 0; i < count; i++) {
            self->obstacles[i] = obstacles[i];
            boxes[i] = compute_bounding_box(&obstacles[i]);
        }
        ok = build_bvh(self, boxes, previous);
    }
    free(boxes);
    if (ok)
        return self;
    free(self);
    set_error(error, ERROR_CODE_LIMIT, "out of memory for %zu obstacles", count);
    return nullptr;
}

void obstacle_set_destroy(obstacle_set *self)
{
    if (self)
        bvh_free(&self->tree);
    free(self);
}

static float compute_coverage(const obstacle_instance *obstacle, ray_segment segment)
{
    segment.start = rigid_transform_to_local(&obstacle->transform, segment.start);
    segment.end = rigid_transform_to_local(&obstacle->transform, segment.end);
    if (obstacle->shape == OBSTACLE_BOX)
        return coverage_compute_box(&segment, obstacle->half_size);
    if (obstacle->shape == OBSTACLE_SPHERE)
        return coverage_compute_sphere(&segment, obstacle->half_size.x);
    return coverage_compute_mesh(&segment, obstacle->mesh);
}

// Returns `gain` times the transmission along `segment`. Stops early at or below `min_gain`.
static float trace_transmission(const obstacle_set *self, ray_segment segment, float gain,
                                float min_gain)
{
    bvh_traversal traversal;
    bvh_begin_traversal(&traversal, &self->tree,
                        (bvh_array){self->obstacles, sizeof(obstacle_instance)}, segment.start,
                        segment.end);
    for (uint32_t item; gain > min_gain && *segment.remaining_tests &&
                        bvh_find_next_item(&traversal, segment.radius, &item);) {
        const obstacle_instance *obstacle = &self->obstacles[item];
        --*segment.remaining_tests;
        float coverage = compute_coverage(obstacle, segment);
        gain *= 1 - coverage + coverage * obstacle->transmission;
    }
    return gain;
}

// Returns the maximum of `direct` and the gains of the indirect paths.
static float trace_indirect_paths(const obstacle_set *self, ray_segment segment, float direct)
{
    vec3 direction = vec3_subtract(segment.end, segment.start);
    vec3 midpoint = vec3_add(segment.start, vec3_scale(direction, 0.5F));
    float waypoint_offset =
        WAYPOINT_OFFSET_METRES + WAYPOINT_OFFSET_FRACTION * vec3_length(direction);
    // `side` shrinks to zero as the path becomes vertical, where no continuous choice of side
    // exists.
    vec3 side = vec3_scale(vec3_cross(vec3_normalize(direction), (vec3){0, 1, 0}), waypoint_offset);
    const vec3 offsets[] = {{0, waypoint_offset, 0}, side, vec3_scale(side, -1)};
    float max_gain = direct;
    for (size_t i = 0; i < 3 && max_gain < 1; i++) {
        ray_segment half_path = {segment.start, vec3_add(midpoint, offsets[i]), segment.radius,
                                 true, segment.remaining_tests};
        float gain = trace_transmission(self, half_path, 1, max_gain);
        half_path.start = segment.end;
        gain = trace_transmission(self, half_path, gain, max_gain);
        if (gain > max_gain && *segment.remaining_tests)
            max_gain = gain;
    }
    return max_gain;
}

occlusion_result obstacle_set_query(const obstacle_set *self, vec3 listener, vec3 source,
                                    float source_radius)
{
    const float min_gain = 1e-6F;
    uint32_t remaining_tests = MAX_TESTS_PER_QUERY;
    ray_segment segment = {listener, source, fmaxf(source_radius, MIN_SOURCE_RADIUS), false,
                           &remaining_tests};
    float direct = trace_transmission(self, segment, 1, min_gain);
    if (direct >= 1)
        return (occlusion_result){1, 0, 0};
    direct = direct > min_gain ? direct : 0;
    float best_path_gain = trace_indirect_paths(self, segment, direct);
    return (occlusion_result){direct, 1 - best_path_gain,
                              best_path_gain > 0 ? 1 - direct / best_path_gain : 0};
}
