// A triangle mesh for use as an obstacle. The caller owns each mesh. A mesh is immutable, so any
// thread may create one, and any number of threads may read it.
#ifndef VOLTEX_SPATIAL_MESH_H
#define VOLTEX_SPATIAL_MESH_H

#include "protocol/support/error.h"

#include <stddef.h>
#include <stdint.h>

constexpr int MESH_MAX_TRIANGLES = 1 << 22;
constexpr float MESH_MAX_COORDINATE = 1e6F;

typedef struct triangle_mesh triangle_mesh;

// Copies `vertices` (x, y and z for each) and `indices` (three per triangle, in either winding
// order). Degenerate triangles are omitted. Returns nullptr for an invalid index or coordinate, for
// more than MESH_MAX_TRIANGLES, or if out of memory.
[[nodiscard]] triangle_mesh *mesh_create(const float *vertices, size_t vertex_count,
                                         const uint32_t *indices, size_t triangle_count,
                                         error_info *error);
void mesh_destroy(triangle_mesh *self);
size_t mesh_get_bytes(const triangle_mesh *self);

#endif
