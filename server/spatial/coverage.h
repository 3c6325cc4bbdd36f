// The fraction of a ray that one shape blocks, from 0 to 1. Coverage is continuous in both
// endpoints, and is 1 whenever the segment clearly crosses the surface, so sound does not leak
// between adjacent faces. The functions do not allocate, and any thread may call them.
#ifndef VOLTEX_SPATIAL_COVERAGE_H
#define VOLTEX_SPATIAL_COVERAGE_H

#include "base/vec3.h"
#include "spatial/mesh.h"

// A line segment with a radius, in the shape's local coordinates.
typedef struct ray_segment {
    vec3 start;
    vec3 end;
    float radius;
    bool ends_at_waypoint;     // the path continues from `end`, so a surface at `end` blocks fully
    uint32_t *remaining_tests; // intersection tests left, which bounds the time of a query
} ray_segment;

float coverage_compute_box(const ray_segment *segment, vec3 half_size);
float coverage_compute_sphere(const ray_segment *segment, float radius);
float coverage_compute_mesh(const ray_segment *segment, const triangle_mesh *mesh);

#endif
