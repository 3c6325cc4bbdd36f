// A face's coverage of a segment is the product of two factors: the edge weight, which falls with
// the distance between them, and the plane separation, which measures how far the endpoints are on
// opposite sides of the face's plane. The second makes a floor below both endpoints contribute 0. A
// shape's coverage is the maximum over its faces.
#include "spatial/coverage.h"

#include "dsp/float_clamp.h"
#include "spatial/mesh_private.h"
#include "spatial/propagation.h"

// An endpoint at this depth behind a surface, in metres, is fully separated by it.
static constexpr float SURFACE_DEPTH = 0.1F;

static float compute_edge_weight(const ray_segment *segment, float distance)
{
    return smooth_step(1 - distance / segment->radius);
}

// `start_height` and `end_height` are the endpoints' signed distances from the surface.
static inline float compute_plane_separation(const ray_segment *segment, float start_height,
                                             float end_height)
{
    float end_depth = (start_height < 0 ? end_height : -end_height) +
                      (segment->ends_at_waypoint ? SURFACE_DEPTH : 0);
    return smooth_step(float_min(fabsf(start_height), end_depth) * (1 / SURFACE_DEPTH));
}

// Returns the squared distance between `segment` and the edge from `a` to `b`.
static inline float compute_squared_distance(const ray_segment *segment, vec3 a, vec3 b)
{
    vec3 direction = vec3_subtract(segment->end, segment->start);
    vec3 edge = vec3_subtract(b, a);
    vec3 offset = vec3_subtract(a, segment->start);
    // Cross products stay precise when the segment and the edge are nearly parallel.
    vec3 normal = vec3_cross(direction, edge);
    float segment_fraction = float_clamp(
        vec3_dot(vec3_cross(offset, edge), normal) / (vec3_dot(normal, normal) + 1e-30F), 0, 1);
    float edge_fraction =
        float_clamp(vec3_dot(vec3_subtract(vec3_scale(direction, segment_fraction), offset), edge) /
                        (vec3_dot(edge, edge) + 1e-30F),
                    0, 1);
    vec3 nearest = vec3_add(offset, vec3_scale(edge, edge_fraction));
    segment_fraction =
        float_clamp(vec3_dot(nearest, direction) / (vec3_dot(direction, direction) + 1e-30F), 0, 1);
    vec3 gap = vec3_subtract(nearest, vec3_scale(direction, segment_fraction));
    return vec3_dot(gap, gap);
}

// The maximum coverage so far, and the distance beyond which no face can exceed it.
typedef struct coverage_search {
    float coverage;
    float max_distance;
} coverage_search;

// Updates `search` with one convex face, whose `vertices` are anticlockwise around `normal`.
static inline void test_face(const ray_segment *segment, const vec3 *vertices, size_t vertex_count,
                             vec3 normal, coverage_search *search)
{
    float start_height = vec3_dot(vec3_subtract(segment->start, vertices[0]), normal);
    float end_height = vec3_dot(vec3_subtract(segment->end, vertices[0]), normal);
    float separation = compute_plane_separation(segment, start_height, end_height);
    if (separation <= search->coverage)
        return;
    bool is_crossing = (start_height < 0) != (end_height < 0);
    vec3 direction = vec3_subtract(segment->end, segment->start);
    vec3 point = is_crossing
                     ? vec3_add(segment->start,
                                vec3_scale(direction, start_height / (start_height - end_height)))
                     : segment->end;
    bool is_inside = true;
    for (size_t i = 0, previous = vertex_count - 1; i < vertex_count; previous = i++) {
        vec3 edge = vec3_subtract(vertices[i], vertices[previous]);
        is_inside &= vec3_dot(vec3_cross(edge, vec3_subtract(point, vertices[i])), normal) >= 0;
    }
    float squared_distance = !is_inside ? INFINITY : is_crossing ? 0 : end_height * end_height;
    for (size_t i = 0, previous = vertex_count - 1; i < vertex_count && squared_distance > 0;
         previous = i++) {
        float edge_distance = compute_squared_distance(segment, vertices[previous], vertices[i]);
        squared_distance = float_min(squared_distance, edge_distance);
    }
    if (squared_distance >= search->max_distance * search->max_distance)
        return;
    float distance = sqrtf(squared_distance);
    float coverage = separation * compute_edge_weight(segment, distance);
    search->coverage = float_max(search->coverage, coverage);
    if (separation == 1)
        search->max_distance = distance;
}

static vec3 make_rotated_vector(size_t axis, float first, float second, float third)
{
    float values[3];
    values[axis] = first;
    values[(axis + 1) % 3] = second;
    values[(axis + 2) % 3] = third;
    return vec3_load(values);
}

float coverage_compute_box(const ray_segment *segment, vec3 half_size)
{
    const float half_extents[] = {half_size.x, half_size.y, half_size.z};
    coverage_search search = {0, segment->radius};
    for (size_t face = 0; face < 6 && search.coverage < 1; face++) {
        size_t axis = face / 2;
        float height = face % 2 ? half_extents[axis] : -half_extents[axis];
        float u = half_extents[(axis + 1) % 3];
        float v = half_extents[(axis + 2) % 3];
        const vec3 vertices[] = {
            make_rotated_vector(axis, height, -u, -v), make_rotated_vector(axis, height, u, -v),
            make_rotated_vector(axis, height, u, v), make_rotated_vector(axis, height, -u, v)};
        test_face(segment, vertices, 4, make_rotated_vector(axis, 1, 0, 0), &search);
    }
    return search.coverage;
}

float coverage_compute_sphere(const ray_segment *segment, float radius)
{
    vec3 direction = vec3_subtract(segment->end, segment->start);
    float length = vec3_length(direction);
    vec3 unit_direction = vec3_normalize(direction);
    float centre_projection = -vec3_dot(segment->start, unit_direction);
    float nearest_distance = float_clamp(centre_projection, 0, length);
    float clearance =
        vec3_length(vec3_add(segment->start, vec3_scale(unit_direction, nearest_distance))) -
        radius;
    float start_height = vec3_length(segment->start) - radius;
    float end_height = vec3_length(segment->end) - radius;
    // Either one endpoint is inside the sphere, or both are outside and the sphere is between them.
    float centre_depth = float_min(float_min(centre_projection, length - centre_projection),
                                   float_max(start_height, end_height));
    float surface_separation = compute_plane_separation(segment, start_height, end_height);
    float centre_separation = smooth_step(centre_depth * (1 / SURFACE_DEPTH));
    float separation = float_max(surface_separation, centre_separation);
    return separation * compute_edge_weight(segment, clearance);
}

// Returns the distance along `axis`, which is perpendicular to the segment, by which all vertices
// lie on one side of the segment. The result is negative if they lie on both sides.
static inline float compute_clearance(const triangle *face, vec3 start, vec3 axis)
{
    float a = vec3_dot(vec3_subtract(face->vertices[0], start), axis);
    float b = vec3_dot(vec3_subtract(face->vertices[1], start), axis);
    float c = vec3_dot(vec3_subtract(face->vertices[2], start), axis);
    return float_max(float_min(a, float_min(b, c)), -float_max(a, float_max(b, c)));
}

float coverage_compute_mesh(const ray_segment *segment, const triangle_mesh *mesh)
{
    coverage_search search = {0, segment->radius};
    vec3 unit_direction = vec3_normalize(vec3_subtract(segment->end, segment->start));
    vec3 side = vec3_normalize(vec3_cross(unit_direction, (vec3){0, 1, 0}));
    vec3 up = vec3_cross(side, unit_direction);
    bvh_traversal traversal;
    bvh_begin_traversal(&traversal, &mesh->tree, (bvh_array){mesh->triangles, sizeof(triangle)},
                        segment->start, segment->end);
    for (uint32_t item; search.coverage < 1 && *segment->remaining_tests &&
                        bvh_find_next_item(&traversal, search.max_distance, &item);
         --*segment->remaining_tests) {
        const triangle *face = &mesh->triangles[item];
        // A cheap test rejects many faces whose bounding box intersects the segment.
        float side_clearance = compute_clearance(face, segment->start, side);
        float up_clearance = compute_clearance(face, segment->start, up);
        if (float_max(side_clearance, up_clearance) <= search.max_distance)
            test_face(segment, face->vertices, 3, face->normal, &search);
    }
    return search.coverage;
}
