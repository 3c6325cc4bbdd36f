// Control's state of a scene's obstacles, which the scene owns. Event loop thread only.
#ifndef VOLTEX_CONTROL_MODEL_OBSTACLE_H
#define VOLTEX_CONTROL_MODEL_OBSTACLE_H

#include "control/model/shape.h"
#include "control/model/shared_mesh.h"

struct obstacle_state {
    object_header header;
    shape_transform shape;
    shared_mesh *mesh; // nullptr for a box or a sphere
    struct mesh_job *build_job;
    float transmission;
    obstacle_state *prev;
    obstacle_state *next;
};

// Changes an obstacle, or creates one with the name in `ref` if `obstacle` is nullptr. For a mesh,
// the reply is deferred until a worker thread has built its BVH.
[[nodiscard]] bool obstacle_set_fields(command_context *context, obstacle_state *obstacle,
                                       const msg_ref *ref, const msg_shape *shape,
                                       const msg_obstacle_settings *settings);
void obstacle_destroy(scene_state *scene, obstacle_state *self);
void obstacles_release(scene_state *scene);

#endif
