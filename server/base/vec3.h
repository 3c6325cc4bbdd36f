// A 3D vector for positions and directions, passed by value. Any thread may call.
#ifndef VOLTEX_BASE_VEC3_H
#define VOLTEX_BASE_VEC3_H

#include <math.h>

typedef struct vec3 {
    float x, y, z;
} vec3;

static inline vec3 vec3_load(const float values[3])
{
    return (vec3){values[0], values[1], values[2]};
}

static inline void vec3_store(vec3 a, float values[3])
{
    values[0] = a.x;
    values[1] = a.y;
    values[2] = a.z;
}

static inline vec3 vec3_add(vec3 a, vec3 b)
{
    return (vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline vec3 vec3_subtract(vec3 a, vec3 b)
{
    return (vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline vec3 vec3_scale(vec3 a, float factor)
{
    return (vec3){a.x * factor, a.y * factor, a.z * factor};
}

static inline float vec3_dot(vec3 a, vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline vec3 vec3_cross(vec3 a, vec3 b)
{
    return (vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float vec3_length(vec3 a)
{
    return sqrtf(vec3_dot(a, a));
}

// Returns `a` scaled to length 1, or the zero vector if `a` is too short to have a direction.
static inline vec3 vec3_normalize(vec3 a)
{
    float length = vec3_length(a);
    return vec3_scale(a, length > 1e-15F ? 1 / length : 0);
}

#endif
