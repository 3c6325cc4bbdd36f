// A rigid transform: a position and an orientation. The functions are pure, so any thread may call
// them.
#ifndef VOLTEX_SPATIAL_RIGID_TRANSFORM_H
#define VOLTEX_SPATIAL_RIGID_TRANSFORM_H

#include "base/vec3.h"

typedef struct rigid_transform {
    vec3 position;
    vec3 axes[3]; // orthonormal local x, y and z axes, in scene coordinates
} rigid_transform;

// `rotation` is a quaternion (x, y, z, w) that need not be normalised. All zeros is the identity.
static inline rigid_transform rigid_transform_make(vec3 position, const float rotation[4])
{
    float x = rotation[0];
    float y = rotation[1];
    float z = rotation[2];
    float w = rotation[3];
    float squared_length = x * x + y * y + z * z + w * w;
    float s = squared_length > 1e-30F ? 2 / squared_length : 0;
    return (rigid_transform){position,
                             {{1 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w)},
                              {s * (x * y - z * w), 1 - s * (x * x + z * z), s * (y * z + x * w)},
                              {s * (x * z + y * w), s * (y * z - x * w), 1 - s * (x * x + y * y)}}};
}

static inline rigid_transform rigid_transform_make_translation(vec3 position)
{
    return (rigid_transform){position, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
}

// Converts `point` from scene coordinates to local coordinates.
static inline vec3 rigid_transform_to_local(const rigid_transform *transform, vec3 point)
{
    vec3 offset = vec3_subtract(point, transform->position);
    return (vec3){vec3_dot(offset, transform->axes[0]), vec3_dot(offset, transform->axes[1]),
                  vec3_dot(offset, transform->axes[2])};
}

#endif
