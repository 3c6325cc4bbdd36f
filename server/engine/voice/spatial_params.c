#include "engine/voice/spatial_params.h"

#include "engine/core/scene_state.h"
#include "engine/voice/voice.h"
#include "protocol/support/macros.h"
#include "spatial/propagation.h"

// The broadband gain when the client sets an occlusion or an obstruction of 1.
static constexpr float OCCLUDED_DB = -12;
static constexpr float OBSTRUCTED_DB = -6;

uint32_t spatial_params_get_required_features(voice_value index, float value)
{
    static const uint8_t features[VALUE_COUNT] = {
        [VALUE_VELOCITY] = FEATURE_VELOCITY,
        [VALUE_VELOCITY + 1] = FEATURE_VELOCITY,
        [VALUE_VELOCITY + 2] = FEATURE_VELOCITY,
        [VALUE_FACING] = FEATURE_CONE,
        [VALUE_FACING + 1] = FEATURE_CONE,
        [VALUE_FACING + 2] = FEATURE_CONE,
        [VALUE_SPREAD] = FEATURE_BLEND,
        [VALUE_PAN_LEVEL] = FEATURE_BLEND,
        [VALUE_LFE] = FEATURE_BLEND,
        [VALUE_AIR] = FEATURE_LOWPASS,
        [VALUE_OCCLUSION] = FEATURE_LOWPASS,
        [VALUE_OBSTRUCTION] = FEATURE_LOWPASS,
        [VALUE_GEOMETRY_OCCLUSION] = FEATURE_LOWPASS,
        [VALUE_GEOMETRY_OBSTRUCTION] = FEATURE_LOWPASS,
    };
    return value != (index == VALUE_PAN_LEVEL ? 1.0F : 0.0F) ? features[index] : 0;
}

static float get_value(const mixer_voice *voice, voice_value index, int64_t frame)
{
    return ramp_get_value(&voice->values[index], frame);
}

static vec3 get_vector(const mixer_voice *voice, voice_value first, int64_t frame)
{
    return (vec3){get_value(voice, first, frame), get_value(voice, first + 1, frame),
                  get_value(voice, first + 2, frame)};
}

static float get_pitch(const mixer_voice *voice, int64_t frame)
{
    float pitch =
        get_value(voice, VALUE_PITCH, frame) * get_value(voice, VALUE_PITCH_FACTOR, frame);
    pitch = MAX(pitch, VOICE_MIN_PITCH);
    return MIN(pitch, VOICE_MAX_PITCH);
}

static float convert_db_to_gain(float decibels)
{
    return decibels == 0 ? 1 : exp2f(decibels * (float)(M_LN10 / M_LN2 / 20));
}

static float compute_distance_gain(const mixer_voice *voice, int64_t frame, float distance)
{
    float min_distance = get_value(voice, VALUE_MIN_DISTANCE, frame);
    float max_distance = get_value(voice, VALUE_MAX_DISTANCE, frame);
    if (voice->rolloff == ROLLOFF_INVERSE)
        return rolloff_compute_inverse(distance, min_distance, max_distance);
    if (voice->rolloff == ROLLOFF_CURVE && voice->curve_count)
        return rolloff_compute_curve(distance, voice->curve, voice->curve_count);
    return rolloff_compute_linear(distance, min_distance, max_distance);
}

static void compute_position_params(const mixer_voice *voice, int64_t frame, spatial_params *params)
{
    const listener_state *listener = &voice->scene->listener;
    vec3 relative_position =
        vec3_subtract(get_vector(voice, VALUE_POSITION, frame), listener->position);
    params->offset = (vec3){vec3_dot(relative_position, listener->right),
                            vec3_dot(relative_position, listener->up),
                            vec3_dot(relative_position, listener->forward)};
    params->distance = vec3_length(relative_position);
    params->distance_gain = compute_distance_gain(voice, frame, params->distance);
    params->pan_level = 1;
    if (voice->feature_flags & FEATURE_BLEND) {
        params->pan_level = get_value(voice, VALUE_PAN_LEVEL, frame);
        params->spread = get_value(voice, VALUE_SPREAD, frame);
    }
    if (voice->feature_flags & FEATURE_CONE) {
        cone shape = {get_value(voice, VALUE_CONE_INNER, frame),
                      get_value(voice, VALUE_CONE_OUTER, frame),
                      get_value(voice, VALUE_CONE_GAIN, frame)};
        params->cone_gain = cone_compute_gain(&shape, get_vector(voice, VALUE_FACING, frame),
                                              vec3_scale(relative_position, -1));
    }
    if ((voice->feature_flags & FEATURE_VELOCITY) || voice->scene->is_listener_moving) {
        float level = listener->doppler_level * get_value(voice, VALUE_DOPPLER_LEVEL, frame);
        params->doppler = doppler_compute_factor(
            relative_position, get_vector(voice, VALUE_VELOCITY, frame), listener->velocity,
            listener->speed_of_sound, level * params->pan_level);
    }
}

// The client's occlusion and obstruction have a fixed broadband loss, while obstacles have that of
// their transmission. Both use the voice's own high-frequency loss.
static void compute_occlusion_params(const mixer_voice *voice, int64_t frame,
                                     spatial_params *params)
{
    float occlusion = get_value(voice, VALUE_OCCLUSION, frame);
    float obstruction = get_value(voice, VALUE_OBSTRUCTION, frame);
    float occlusion_transmission =
        1 - get_value(voice, VALUE_GEOMETRY_OCCLUSION, frame) * params->pan_level;
    float obstruction_transmission =
        1 - get_value(voice, VALUE_GEOMETRY_OBSTRUCTION, frame) * params->pan_level;
    params->occlusion_gain = convert_db_to_gain(OCCLUDED_DB * occlusion) * occlusion_transmission;
    params->obstruction_gain =
        convert_db_to_gain(OBSTRUCTED_DB * obstruction) * obstruction_transmission;
    params->shared_high_gain = convert_db_to_gain(get_value(voice, VALUE_OCCLUSION_HIGH_DB, frame) *
                                                  (1 - (1 - occlusion) * occlusion_transmission));
    params->direct_high_gain =
        convert_db_to_gain(get_value(voice, VALUE_OBSTRUCTION_HIGH_DB, frame) *
                           (1 - (1 - obstruction) * obstruction_transmission));
    float air = get_value(voice, VALUE_AIR, frame) * params->pan_level;
    if (air > 0)
        params->direct_high_gain *= air_compute_gain_hf(params->distance, air);
}

void spatial_params_compute(const mixer_voice *voice, int64_t frame, spatial_params *params)
{
    *params = (spatial_params){
        .volume = get_value(voice, VALUE_VOLUME, frame) * get_value(voice, VALUE_FADER, frame) *
                  get_value(voice, VALUE_VOLUME_FACTOR, frame),
        .pitch = get_pitch(voice, frame),
        .pan = get_value(voice, VALUE_PAN, frame),
        .distance_gain = 1,
        .cone_gain = 1,
        .doppler = 1,
        .occlusion_gain = 1,
        .obstruction_gain = 1,
        .shared_high_gain = 1,
        .direct_high_gain = 1,
    };
    if (voice->is_spatial)
        compute_position_params(voice, frame, params);
    if (voice->feature_flags & FEATURE_BLEND)
        params->lfe = get_value(voice, VALUE_LFE, frame);
    if (voice->feature_flags & FEATURE_LOWPASS)
        compute_occlusion_params(voice, frame, params);
    // The reverb send falls half as fast in decibels as the direct path, which is a distance cue.
    if (voice->scene->reverb_input_bus && voice->is_spatial)
        params->reverb_gain = params->volume * params->occlusion_gain * params->pan_level *
                              sqrtf(params->distance_gain) *
                              get_value(voice, VALUE_REVERB_MIX, frame);
}
