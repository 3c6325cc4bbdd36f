#include "control/model/shape.h"

#include <string.h>

bool rotation_check(const float rotation[4], error_info *error)
{
    vec3 axis = vec3_load(rotation);
    return vec3_dot(axis, axis) + rotation[3] * rotation[3] > 1e-30F ||
           set_error(error, ERROR_CODE_PARAMS,
                     "\"rotation\" is a zero quaternion; [0, 0, 0, 1] is no rotation");
}

bool shape_check(const msg_shape *input, error_info *error)
{
    if ((input->present & MSG_SHAPE_ROTATION) && !rotation_check(input->rotation, error))
        return false;
    uint64_t size = input->present & SHAPE_SIZE_FIELDS;
    if (!size || size == MSG_SHAPE_RADIUS)
        return true;
    if (size != (MSG_SHAPE_MIN | MSG_SHAPE_MAX))
        return set_error(error, ERROR_CODE_PARAMS,
                         "give \"min\" and \"max\" for a box, or \"radius\" alone");
    for (size_t axis = 0; axis < 3; axis++) {
        if (input->min[axis] > input->max[axis])
            return set_error(error, ERROR_CODE_PARAMS,
                             "\"min\" must be no more than \"max\" on each axis");
    }
    return true;
}

uint64_t shape_claim_fields(const command_context *context, pending_writes *writes, uint64_t fields)
{
    fields |= fields & SHAPE_SIZE_FIELDS ? SHAPE_SIZE_FIELDS : 0;
    return context_claim_fields(context, writes, FIELD_SET_SHAPE, fields).final_fields;
}

void shape_update(shape_transform *self, const msg_shape *input, uint64_t fields)
{
    fields &= input->present;
    if (fields & MSG_SHAPE_POSITION)
        self->position = vec3_load(input->position);
    if (fields & MSG_SHAPE_ROTATION)
        memcpy(self->rotation, input->rotation, sizeof self->rotation);
    if (!(fields & SHAPE_SIZE_FIELDS))
        return;
    self->has_size = true;
    self->is_sphere = fields & MSG_SHAPE_RADIUS;
    vec3 radii = {input->radius, input->radius, input->radius};
    vec3 low = self->is_sphere ? vec3_scale(radii, -1) : vec3_load(input->min);
    vec3 high = self->is_sphere ? radii : vec3_load(input->max);
    self->center = vec3_scale(vec3_add(low, high), 0.5F);
    self->half_size = vec3_scale(vec3_subtract(high, low), 0.5F);
}

msg_shape shape_to_message(const shape_transform *self)
{
    uint64_t size = self->is_sphere ? MSG_SHAPE_RADIUS : MSG_SHAPE_MIN | MSG_SHAPE_MAX;
    msg_shape shape = {MSG_SHAPE_POSITION | MSG_SHAPE_ROTATION | size, .radius = self->half_size.x};
    vec3_store(vec3_subtract(self->center, self->half_size), shape.min);
    vec3_store(vec3_add(self->center, self->half_size), shape.max);
    vec3_store(self->position, shape.position);
    memcpy(shape.rotation, self->rotation, sizeof shape.rotation);
    return shape;
}

rigid_transform shape_get_transform(const shape_transform *self)
{
    rigid_transform transform = rigid_transform_make(self->position, self->rotation);
    const float center[] = {self->center.x, self->center.y, self->center.z};
    for (size_t axis = 0; axis < 3; axis++)
        transform.position =
            vec3_add(transform.position, vec3_scale(transform.axes[axis], center[axis]));
    return transform;
}
