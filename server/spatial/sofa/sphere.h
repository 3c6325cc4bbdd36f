// Interpolation between scattered directions on a sphere. The functions are pure, so any thread may
// call them.
#ifndef VOLTEX_SPATIAL_SOFA_SPHERE_H
#define VOLTEX_SPATIAL_SOFA_SPHERE_H

#include "base/vec3.h"

#include <stddef.h>

typedef struct sphere_blend {
    size_t indices[3];
    float weights[3]; // sum to 1
} sphere_blend;

// Returns the vertices and weights of the Delaunay triangle that contains `direction`. All vectors
// must have unit length, and every hemisphere must contain a point.
sphere_blend sphere_compute_blend(const vec3 *points, size_t count, vec3 direction);

// Returns the unit vector (right, up, forward). The azimuth is clockwise from the front.
vec3 sphere_make_direction(float azimuth_degrees, float elevation_degrees);

#endif
