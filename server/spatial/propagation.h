// Sound propagation from a source to the listener: Doppler shift, cones, distance rolloff, air
// absorption and zones. The functions are pure, so any thread may call them.
#ifndef VOLTEX_SPATIAL_PROPAGATION_H
#define VOLTEX_SPATIAL_PROPAGATION_H

#include "protocol/support/macros.h"
#include "spatial/rigid_transform.h"

#include <stddef.h>

constexpr float DOPPLER_MIN_FACTOR = 0.25F;
constexpr float DOPPLER_MAX_FACTOR = 4.0F;
// Within this distance in metres, a source's directionality fades out, so that its panning is
// continuous.
constexpr float HEAD_RADIUS = 0.1F;

// Cubic Hermite step from 0 to 1, with `fraction` clamped to [0, 1]. NaN gives 0.
static inline float smooth_step(float fraction)
{
    fraction = MAX(fraction, 0);
    fraction = MIN(fraction, 1);
    return fraction * fraction * (3 - 2 * fraction);
}

// Returns 0 at the listener, rising smoothly to 1 at HEAD_RADIUS.
static inline float spatial_blend_compute(float distance)
{
    return smooth_step(distance * (1 / HEAD_RADIUS));
}

// Returns the pitch factor, from DOPPLER_MIN_FACTOR to DOPPLER_MAX_FACTOR. `to_source` points from
// the listener, in the same coordinates as the velocities. `level` scales both velocities; pass the
// product of the two Doppler levels.
float doppler_compute_factor(vec3 to_source, vec3 source_velocity, vec3 listener_velocity,
                             float speed_of_sound, float level);

// The gain is 1 within the inner angle, `outer_gain` beyond the outer angle, and linear in the
// angle between them. Both are full apex angles, up to 360.
typedef struct cone {
    float inner_degrees;
    float outer_degrees;
    float outer_gain;
} cone;

// The vectors need not be normalised. Returns 1 if either is zero.
float cone_compute_gain(const cone *shape, vec3 facing, vec3 to_listener);

// Both rolloff models return 1 up to `min_distance` and 0 from `max_distance`.
float rolloff_compute_inverse(float distance, float min_distance, float max_distance);
float rolloff_compute_linear(float distance, float min_distance, float max_distance);

typedef struct rolloff_point {
    float distance;
    float gain;
} rolloff_point;

// Interpolates linearly between one or more `points` sorted by distance. The gain is constant
// outside their range.
float rolloff_compute_curve(float distance, const rolloff_point *points, size_t count);

// Returns the gain at 5 kHz, for lowpass_set_target(). An `amount` of 1 is air at 20 degrees C and
// 50% humidity.
float air_compute_gain_hf(float distance, float amount);

typedef struct zone {
    rigid_transform transform;
    bool is_sphere;
    vec3 half_size; // for a sphere, x is the radius
    float blend_distance;
} zone;

// Returns 1 inside the zone, falling smoothly to 0 at `blend_distance` outside it.
float zone_compute_weight(const zone *shape, vec3 position);

#endif
