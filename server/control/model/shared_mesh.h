// A reference-counted mesh, because a worker thread may still use it after its obstacle is removed.
// References are counted on the event loop thread.
#ifndef VOLTEX_CONTROL_MODEL_SHARED_MESH_H
#define VOLTEX_CONTROL_MODEL_SHARED_MESH_H

#include "control/core/types.h"
#include "spatial/mesh.h"

typedef struct shared_mesh {
    triangle_mesh *mesh;
    scene_state *scene;
    size_t reference_count;
} shared_mesh;

void shared_mesh_release(shared_mesh *self);

#endif
