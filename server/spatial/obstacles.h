// Ray-cast occlusion between a source and the listener. The caller owns each obstacle_set. A set is
// immutable, so any thread may create one, and any number of threads may query it while its
// successor is built.
#ifndef VOLTEX_SPATIAL_OBSTACLES_H
#define VOLTEX_SPATIAL_OBSTACLES_H

#include "protocol/support/error.h"
#include "spatial/mesh.h"
#include "spatial/rigid_transform.h"

#include <stddef.h>
#include <stdint.h>

constexpr int OBSTACLE_SET_MAX_COUNT = 1 << 20;

typedef enum obstacle_shape {
    OBSTACLE_BOX,
    OBSTACLE_SPHERE,
    OBSTACLE_MESH,
} obstacle_shape;

// Only an obstacle's surface blocks sound, so a box that contains both endpoints acts as a room.
typedef struct obstacle_instance {
    obstacle_shape shape;
    float transmission; // gain of transmitted sound, applied once however many faces are crossed
    rigid_transform transform;
    vec3 half_size;            // of a box; for a sphere, x is the radius
    const triangle_mesh *mesh; // must outlive every set that refers to it
} obstacle_instance;

typedef struct obstacle_set obstacle_set;

// Copies `obstacles`. If `previous` is not nullptr and has the same count, its BVH is copied and
// refitted, which is several times faster than a rebuild, unless the obstacles have moved too far.
// Returns nullptr if `count` exceeds OBSTACLE_SET_MAX_COUNT or if out of memory.
[[nodiscard]] obstacle_set *obstacle_set_create(const obstacle_instance *obstacles, size_t count,
                                                const obstacle_set *previous, error_info *error);
void obstacle_set_destroy(obstacle_set *self);

// All fields are 0 to 1, and direct = (1 - occlusion) * (1 - obstruction).
typedef struct occlusion_result {
    float direct;      // gain of the direct path
    float occlusion;   // loss on the best path, which also applies to the reverb send
    float obstruction; // additional loss of the direct path only
} occlusion_result;

// An obstacle blocks fully when the path crosses it, and fades out as the path clears its edge by
// up to `source_radius` (at least 1 cm). A surface blocks less when an endpoint is within 10 cm of
// it, so a source may be on a floor or a wall. Indirect paths are traced on both sides and above
// (+Y).
occlusion_result obstacle_set_query(const obstacle_set *self, vec3 listener, vec3 source,
                                    float source_radius);

#endif
