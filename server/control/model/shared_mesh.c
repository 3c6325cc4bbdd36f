#include "control/model/shared_mesh.h"

#include "control/core/scene_state.h"

#include <stdlib.h>

void shared_mesh_release(shared_mesh *self)
{
    if (!self || --self->reference_count)
        return;
    quota_release(self->scene, RESOURCE_MEMORY, mesh_get_bytes(self->mesh));
    scene_release(self->scene);
    mesh_destroy(self->mesh);
    free(self);
}
