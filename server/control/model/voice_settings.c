#include "control/model/voice_settings.h"

#include "control/model/hrtf.h"
#include "control/model/occlusion.h"
#include "control/model/voice.h"
#include "control/model/voice_position.h"
#include "protocol/support/macros.h"

#include <string.h>

#define BIT(name) MSG_VOICE_SETTINGS_##name

typedef struct value_source {
    uint64_t bit;
    size_t offset;
    voice_value first;
    uint32_t count;
} value_source;

#define VALUE_FROM(name, field, value, count)                                                      \
    {BIT(name), offsetof(msg_voice_settings, field), value, count}

// In the order of voice_value, so that voice_command_set() only has to append.
static const value_source value_sources[] = {
    VALUE_FROM(POSITION, position, VALUE_POSITION, 3),
    VALUE_FROM(VOLUME, volume, VALUE_VOLUME, 1),
    VALUE_FROM(PITCH, pitch, VALUE_PITCH, 1),
    VALUE_FROM(PAN, pan, VALUE_PAN, 1),
    VALUE_FROM(MIN_DISTANCE, min_distance, VALUE_MIN_DISTANCE, 1),
    VALUE_FROM(MAX_DISTANCE, max_distance, VALUE_MAX_DISTANCE, 1),
    VALUE_FROM(VELOCITY, velocity, VALUE_VELOCITY, 3),
    VALUE_FROM(DOPPLER_LEVEL, doppler_level, VALUE_DOPPLER_LEVEL, 1),
    VALUE_FROM(OCCLUSION, occlusion, VALUE_OCCLUSION, 1),
    VALUE_FROM(OBSTRUCTION, obstruction, VALUE_OBSTRUCTION, 1),
    VALUE_FROM(OCCLUSION_HIGH_DB, occlusion_high_db, VALUE_OCCLUSION_HIGH_DB, 1),
    VALUE_FROM(OBSTRUCTION_HIGH_DB, obstruction_high_db, VALUE_OBSTRUCTION_HIGH_DB, 1),
    VALUE_FROM(AIR_ABSORPTION, air_absorption, VALUE_AIR, 1),
    VALUE_FROM(REVERB_ZONE_MIX, reverb_zone_mix, VALUE_REVERB_MIX, 1),
    VALUE_FROM(SPREAD, spread, VALUE_SPREAD, 1),
    VALUE_FROM(PAN_LEVEL, pan_level, VALUE_PAN_LEVEL, 1),
    VALUE_FROM(LFE, lfe, VALUE_LFE, 1),
    VALUE_FROM(FORWARD, forward, VALUE_FACING, 3),
    VALUE_FROM(CONE_INNER, cone_inner, VALUE_CONE_INNER, 1),
    VALUE_FROM(CONE_OUTER, cone_outer, VALUE_CONE_OUTER, 1),
    VALUE_FROM(CONE_GAIN, cone_gain, VALUE_CONE_GAIN, 1),
};

static bool check_curve(const msg_voice_settings *settings, error_info *error)
{
    const msg_curve_point *points = settings->curve.items;
    if (settings->curve.count == 0)
        return set_param_error(error, "curve", "\"curve\" is empty; it needs at least one point");
    for (size_t index = 1; index < settings->curve.count; index++) {
        if (points[index].distance <= points[index - 1].distance)
            return set_param_error(
                error, "curve", "\"curve\"[%zu] must be farther than the point before it", index);
    }
    return true;
}

bool voice_settings_check(const voice_state *voice, const msg_voice_settings *settings,
                          uint64_t fields, error_info *error)
{
    float min_distance =
        !voice || (fields & BIT(MIN_DISTANCE)) ? settings->min_distance : voice->min_distance;
    float max_distance =
        !voice || (fields & BIT(MAX_DISTANCE)) ? settings->max_distance : voice->max_distance;
    if (min_distance >= max_distance)
        return set_param_error(
            error, "min_distance",
            "\"min_distance\" is %g; it must be less than \"max_distance\", which is %g",
            min_distance, max_distance);
    if (fields & BIT(CURVE))
        return check_curve(settings, error);
    if ((fields & BIT(ROLLOFF)) && settings->rolloff == MSG_ROLLOFF_CURVE &&
        !(voice && voice->has_curve))
        return set_param_error(error, "rolloff",
                               "\"rolloff\" is \"curve\", so it needs a \"curve\"");
    return true;
}

static void copy_values(const msg_voice_settings *settings, uint64_t fields, voice_command *command)
{
    for (size_t index = 0; fields && index < COUNT_OF(value_sources); index++) {
        const value_source *source = &value_sources[index];
        const float *values = (const float *)((const char *)settings + source->offset);
        for (uint32_t part = 0; (fields & source->bit) && part < source->count; part++)
            voice_command_set(command, source->first + part, values[part]);
        fields &= ~source->bit;
    }
}

static const rolloff_model rolloff_kinds[] = {[MSG_ROLLOFF_INVERSE] = ROLLOFF_INVERSE,
                                              [MSG_ROLLOFF_LINEAR] = ROLLOFF_LINEAR,
                                              [MSG_ROLLOFF_CURVE] = ROLLOFF_CURVE};

static rolloff_model get_rolloff(const msg_voice_settings *settings)
{
    bool is_implied = (settings->present & (BIT(CURVE) | BIT(ROLLOFF))) == BIT(CURVE);
    return is_implied ? ROLLOFF_CURVE : rolloff_kinds[settings->rolloff];
}

static void copy_discrete_settings(const msg_voice_settings *settings, uint64_t fields,
                                   voice_command *command)
{
    command->fields = (fields & BIT(LOOP) ? VOICE_FIELD_LOOP : 0) |
                      (fields & BIT(PRIORITY) ? VOICE_FIELD_PRIORITY : 0) |
                      (fields & (BIT(ROLLOFF) | BIT(CURVE)) ? VOICE_FIELD_ROLLOFF : 0) |
                      (fields & BIT(HRTF) ? VOICE_FIELD_HRTF : 0);
    command->loop = settings->loop;
    command->priority = (int32_t)settings->priority;
    command->rolloff = get_rolloff(settings);
    command->uses_hrtf = settings->hrtf;
}

static void send_curve(audio_engine *engine, int64_t due, voice_target target,
                       const msg_voice_settings *settings)
{
    rolloff_point points[VOICE_MAX_CURVE_POINTS];
    for (size_t index = 0; index < settings->curve.count; index++)
        points[index] = (rolloff_point){settings->curve.items[index].distance,
                                        settings->curve.items[index].gain};
    engine_set_voice_curve(engine, due, target, points, (uint32_t)settings->curve.count);
}

void voice_settings_send(command_context *context, int64_t due, voice_target target,
                         const msg_voice_settings *settings, uint64_t fields, int64_t fade_frames)
{
    audio_engine *engine = context->control->engine;
    if (fields & BIT(PITCH))
        engine_prepare_pitch(engine, settings->pitch);
    if (settings->present & BIT(VELOCITY))
        engine_prepare_doppler(engine);
    if ((fields & BIT(HRTF)) && settings->hrtf)
        scene_ensure_hrtf(context->scene);
    if (fields & BIT(CURVE))
        send_curve(engine, due, target, settings);
    voice_command *command = engine_add_voice_command(engine, due, target, VOICE_SET);
    command->fade_frames = fade_frames;
    copy_discrete_settings(settings, fields, command);
    copy_values(settings, fields, command);
}

void voice_settings_move(const command_context *context, voice_state *voice,
                         const float position[3])
{
    audio_engine *engine = context->control->engine;
    field_claim claim = context_claim_fields(context, &voice->header.writes,
                                             FIELD_SET_VOICE_SETTINGS, BIT(POSITION));
    if (claim.final_fields)
        voice_position_set(context, voice, position, 0);
    else
        command_queue_set_expiry(engine_get_command_queue(engine), claim.expiry_frame);
    engine_move_voice(engine, context->due, voice->engine_voice, vec3_load(position));
    if (!claim.final_fields)
        command_queue_set_expiry(engine_get_command_queue(engine), 0);
}

void voice_settings_store(const command_context *context, voice_state *voice,
                          const msg_voice_settings *settings, uint64_t fields, int64_t fade_frames)
{
    if (fields & BIT(POSITION))
        voice_position_set(context, voice, settings->position, fade_frames);
    else
        occlusion_mark_moved(context->scene, 0);
    voice->min_distance = fields & BIT(MIN_DISTANCE) ? settings->min_distance : voice->min_distance;
    voice->max_distance = fields & BIT(MAX_DISTANCE) ? settings->max_distance : voice->max_distance;
    voice->is_looping = fields & BIT(LOOP) ? settings->loop : voice->is_looping;
    voice->radius = fields & BIT(RADIUS) ? settings->radius : voice->radius;
    voice->is_occludable = fields & BIT(OCCLUDABLE) ? settings->occludable : voice->is_occludable;
    voice->has_curve |= (fields & BIT(CURVE)) != 0;
}

msg_voice_settings voice_settings_from_report(const voice_report *report, msg_curve_point *curve)
{
    const voice_command *reported = &report->settings;
    uint64_t omitted_fields = BIT(RADIUS) | BIT(OCCLUDABLE) |
                              (report->is_spatial ? 0 : BIT(POSITION)) |
                              (reported->fields & VOICE_FIELD_HRTF ? 0 : BIT(HRTF)) |
                              (reported->curve_count ? 0 : BIT(CURVE));
    msg_voice_settings settings = {.present = MSG_VOICE_SETTINGS_ALL_FIELDS & ~omitted_fields,
                                   .loop = reported->loop,
                                   .start = report->seconds,
                                   .priority = reported->priority,
                                   .curve = {curve, reported->curve_count},
                                   .hrtf = reported->uses_hrtf};
    while (settings.rolloff + 1 < COUNT_OF(rolloff_kinds) &&
           rolloff_kinds[settings.rolloff] != reported->rolloff)
        settings.rolloff++;
    for (const value_source *source = value_sources;
         source < value_sources + COUNT_OF(value_sources); source++)
        memcpy((char *)&settings + source->offset, reported->values + source->first,
               source->count * sizeof(float));
    for (size_t index = 0; index < reported->curve_count; index++)
        curve[index] = (msg_curve_point){MSG_CURVE_POINT_ALL_FIELDS, report->curve[index].distance,
                                         report->curve[index].gain};
    return settings;
}
