#include "spatial/propagation.h"

#include "dsp/curve.h"
#include "dsp/float_clamp.h"

// Fraction of the distance range over which the inverse rolloff fades to 0.
static constexpr float FADE_FRACTION = 0.1F;
// ISO 9613-1 gives 0.044 dB per metre at 5 kHz.
static constexpr float AIR_NEPERS_PER_METRE = 0.0051F;

float doppler_compute_factor(vec3 to_source, vec3 source_velocity, vec3 listener_velocity,
                             float speed_of_sound, float level)
{
    float distance = vec3_length(to_source);
    if (distance < 1e-9F)
        return 1;
    float scale = level * spatial_blend_compute(distance) / (distance * speed_of_sound);
    float listener_term = 1 + vec3_dot(listener_velocity, to_source) * scale;
    float source_term = 1 + vec3_dot(source_velocity, to_source) * scale;
    // Clamping both terms keeps the ratio continuous at and above the speed of sound.
    const float min_term = 0.01F;
    const float max_term = 1e9F;
    float ratio = float_clamp(listener_term, min_term, max_term) /
                  float_clamp(source_term, min_term, max_term);
    return float_clamp(ratio, DOPPLER_MIN_FACTOR, DOPPLER_MAX_FACTOR);
}

float cone_compute_gain(const cone *shape, vec3 facing, vec3 to_listener)
{
    float distance = vec3_length(to_listener);
    float length_product = vec3_length(facing) * distance;
    if (shape->inner_degrees >= 360 || length_product < 1e-15F)
        return 1;
    float cosine = vec3_dot(facing, to_listener) / length_product;
    cosine = float_clamp(cosine, -1, 1);
    float angle_degrees = acosf(cosine) * (float)(360 / M_PI);
    if (angle_degrees <= shape->inner_degrees)
        return 1;
    float fraction = angle_degrees >= shape->outer_degrees
                         ? 1
                         : (angle_degrees - shape->inner_degrees) /
                               (shape->outer_degrees - shape->inner_degrees);
    return 1 + (shape->outer_gain - 1) * fraction * spatial_blend_compute(distance);
}

float rolloff_compute_inverse(float distance, float min_distance, float max_distance)
{
    if (distance >= max_distance)
        return 0;
    if (distance <= min_distance)
        return 1;
    float gain = min_distance / distance;
    float fade_length = FADE_FRACTION * (max_distance - min_distance);
    float remaining_distance = max_distance - distance;
    return remaining_distance < fade_length ? gain * remaining_distance / fade_length : gain;
}

float rolloff_compute_linear(float distance, float min_distance, float max_distance)
{
    if (distance >= max_distance)
        return 0;
    return distance <= min_distance ? 1 : (max_distance - distance) / (max_distance - min_distance);
}

float rolloff_compute_curve(float distance, const rolloff_point *points, size_t count)
{
    return curve_interpolate(CURVE_VIEW(rolloff_point, distance, gain, points, count), distance);
}

float air_compute_gain_hf(float distance, float amount)
{
    return expf(-AIR_NEPERS_PER_METRE * amount * distance);
}

float zone_compute_weight(const zone *shape, vec3 position)
{
    vec3 local = rigid_transform_to_local(&shape->transform, position);
    vec3 excess = {fmaxf(fabsf(local.x) - shape->half_size.x, 0),
                   fmaxf(fabsf(local.y) - shape->half_size.y, 0),
                   fmaxf(fabsf(local.z) - shape->half_size.z, 0)};
    float outside_distance =
        shape->is_sphere ? vec3_length(local) - shape->half_size.x : vec3_length(excess);
    if (outside_distance <= 0)
        return 1;
    return outside_distance < shape->blend_distance
               ? smooth_step(1 - outside_distance / shape->blend_distance)
               : 0;
}
