// The shape and transform of a zone or an obstacle. Event loop thread only.
#ifndef VOLTEX_CONTROL_MODEL_SHAPE_H
#define VOLTEX_CONTROL_MODEL_SHAPE_H

#include "control/core/command_context.h"
#include "spatial/rigid_transform.h"

typedef struct shape_transform {
    vec3 position;
    float rotation[4];
    vec3 center; // of a box, in local coordinates
    vec3 half_size;
    bool is_sphere;
    bool has_size;
} shape_transform;

constexpr shape_transform SHAPE_DEFAULTS = {.rotation = {0, 0, 0, 1}};

constexpr uint64_t SHAPE_SIZE_FIELDS = MSG_SHAPE_MIN | MSG_SHAPE_MAX | MSG_SHAPE_RADIUS;

// The field set of the MSG_SHAPE_* bits, in the pending writes of a zone or an obstacle.
constexpr uint64_t FIELD_SET_SHAPE = 0;

[[nodiscard]] bool shape_check(const msg_shape *input, error_info *error);

// Returns those of `fields` that have no later pending write. The size counts as one field.
uint64_t shape_claim_fields(const command_context *context, pending_writes *writes,
                            uint64_t fields);

// Copies those of `fields` that are present in `input`, which must have passed shape_check().
void shape_update(shape_transform *self, const msg_shape *input, uint64_t fields);

msg_shape shape_to_message(const shape_transform *self);

// Returns the transform of the shape's center.
rigid_transform shape_get_transform(const shape_transform *self);

[[nodiscard]] bool rotation_check(const float rotation[4], error_info *error);

#endif
