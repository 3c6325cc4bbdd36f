#include "spatial/mesh.h"

#include "spatial/mesh_private.h"

#include <stdlib.h>

static bool check_mesh(const float *vertices, size_t vertex_count, const uint32_t *indices,
                       size_t triangle_count, error_info *error)
{
    if (triangle_count > MESH_MAX_TRIANGLES)
        return set_error(error, ERROR_CODE_LIMIT, "the mesh has %zu triangles; the maximum is %d",
                         triangle_count, MESH_MAX_TRIANGLES);
    for (size_t i = 0; i < 3 * vertex_count; i++) {
        if (!(fabsf(vertices[i]) <= MESH_MAX_COORDINATE))
            return set_error(error, ERROR_CODE_PARAMS,
                             "vertex %zu has the coordinate %g; it must be %g to %g", i / 3,
                             vertices[i], -MESH_MAX_COORDINATE, MESH_MAX_COORDINATE);
    }
    for (size_t i = 0; i < 3 * triangle_count; i++) {
        if (indices[i] >= vertex_count)
            return set_error(error, ERROR_CODE_PARAMS,
                             "triangle %zu uses vertex %u; the index must be less than %zu", i / 3,
                             (unsigned)indices[i], vertex_count);
    }
    return true;
}

// Returns false if the triangle is degenerate.
static bool read_triangle(const float *vertices, const uint32_t *indices, triangle *face,
                          bounding_box *box)
{
    const float *a = vertices + (size_t)3 * indices[0];
    const float *b = vertices + (size_t)3 * indices[1];
    const float *c = vertices + (size_t)3 * indices[2];
    for (size_t axis = 0; axis < 3; axis++) {
        box->low[axis] = fminf(a[axis], fminf(b[axis], c[axis]));
        box->high[axis] = fmaxf(a[axis], fmaxf(b[axis], c[axis]));
    }
    *face = (triangle){.vertices = {vec3_load(a), vec3_load(b), vec3_load(c)}};
    vec3 first_edge = vec3_normalize(vec3_subtract(face->vertices[1], face->vertices[0]));
    vec3 second_edge = vec3_normalize(vec3_subtract(face->vertices[2], face->vertices[0]));
    vec3 cross = vec3_cross(first_edge, second_edge);
    face->normal = vec3_normalize(cross);
    return vec3_length(cross) > 1e-6F;
}

static bool build_mesh(triangle_mesh *self, const float *vertices, const uint32_t *indices,
                       size_t count)
{
    bounding_box *boxes = malloc((count + 1) * sizeof *boxes);
    self->triangles = malloc((count + 1) * sizeof *self->triangles);
    bool ok = boxes && self->triangles;
    for (size_t i = 0; ok && i < count; i++) {
        self->triangle_count +=
            read_triangle(vertices, indices + 3 * i, &self->triangles[self->triangle_count],
                          &boxes[self->triangle_count]);
    }
    ok = ok && bvh_build(&self->tree, boxes, self->triangle_count);
    free(boxes);
    return ok;
}

triangle_mesh *mesh_create(const float *vertices, size_t vertex_count, const uint32_t *indices,
                           size_t triangle_count, error_info *error)
{
    if (!check_mesh(vertices, vertex_count, indices, triangle_count, error))
        return nullptr;
    triangle_mesh *self = calloc(1, sizeof *self);
    if (self && build_mesh(self, vertices, indices, triangle_count))
        return self;
    mesh_destroy(self);
    set_error(error, ERROR_CODE_LIMIT, "out of memory for a mesh of %zu triangles", triangle_count);
    return nullptr;
}

void mesh_destroy(triangle_mesh *self)
{
    if (!self)
        return;
    bvh_free(&self->tree);
    free(self->triangles);
    free(self);
}

size_t mesh_get_bytes(const triangle_mesh *self)
{
    return sizeof *self + self->triangle_count * sizeof(triangle) +
           self->tree.node_count * sizeof(bvh_node);
}
