#include "control/handlers/handlers.h"
#include "control/model/bus.h"
#include "control/model/hrtf.h"
#include "control/model/occlusion.h"
#include "control/model/zone.h"
#include "engine/include/scene_commands.h"
#include "engine/include/voice_commands.h"
#include "protocol/support/macros.h"

static constexpr uint64_t FIELD_SET_LISTENER = FIELD_SET_VOLUME + 1;

// These extend the LISTENER_FIELD_* bits, and only control stores them.
static constexpr uint32_t FIELD_REVERB_BUS = LISTENER_ALL_FIELDS + 1;
static constexpr uint32_t FIELD_REVERB_LEVEL = FIELD_REVERB_BUS << 1U;

static constexpr uint64_t ROLL_PARAMS = MSG_LISTENER_SET_RIGHT | MSG_LISTENER_SET_UP;

static bool read_axis(const float values[3], const char *name, vec3 *axis, error_info *error)
{
    *axis = vec3_normalize(vec3_load(values));
    if (vec3_dot(*axis, *axis) == 0)
        return set_error(error, ERROR_CODE_PARAMS, "\"%s\" has no length; it must be a direction",
                         name);
    return true;
}

// With only "forward", the up axis is the default.
static bool read_axes(const msg_listener_set *params, listener_state *values, error_info *error)
{
    if ((params->present & ROLL_PARAMS) == ROLL_PARAMS)
        return set_error(error, ERROR_CODE_PARAMS, "give \"right\" or \"up\", not both");
    if ((params->present & MSG_LISTENER_SET_FORWARD) &&
        !read_axis(params->forward, "forward", &values->forward, error))
        return false;
    values->roll = LISTENER_DEFAULTS.roll;
    if (!(params->present & ROLL_PARAMS))
        return true;

    bool is_right = values->roll.is_right = params->present & MSG_LISTENER_SET_RIGHT;
    const char *name = is_right ? "right" : "up";
    vec3 right;
    return read_axis(is_right ? params->right : params->up, name, &values->roll.direction, error) &&
           (listener_compute_right_axis(values->forward, values->roll, &right) ||
            set_error(error, ERROR_CODE_PARAMS,
                      "\"forward\" and \"%s\" are parallel; they must have different directions",
                      name));
}

static bool read_orientation(const msg_listener_set *params, listener_state *values,
                             error_info *error)
{
    if (!(params->present & MSG_LISTENER_SET_ROTATION))
        return read_axes(params, values, error);
    if (params->present & (MSG_LISTENER_SET_FORWARD | ROLL_PARAMS))
        return set_error(error, ERROR_CODE_PARAMS, "give \"rotation\" or axes, not both");
    rigid_transform rotated = rigid_transform_make(values->position, params->rotation);
    values->forward = vec3_scale(rotated.axes[2], -1);
    values->roll = (roll_axis){.direction = rotated.axes[0], .is_right = true};
    return rotation_check(params->rotation, error);
}

static uint32_t get_given_fields(const msg_listener_set *params)
{
    static const struct {
        uint64_t params;
        uint32_t fields;
    } mappings[] = {
        {MSG_LISTENER_SET_POSITION, LISTENER_FIELD_POSITION},
        {MSG_LISTENER_SET_FORWARD | MSG_LISTENER_SET_ROTATION,
         LISTENER_FIELD_FORWARD | LISTENER_FIELD_ROLL},
        {ROLL_PARAMS, LISTENER_FIELD_ROLL},
        {MSG_LISTENER_SET_VELOCITY, LISTENER_FIELD_VELOCITY},
        {MSG_LISTENER_SET_DOPPLER_LEVEL, LISTENER_FIELD_DOPPLER_LEVEL},
        {MSG_LISTENER_SET_SPEED_OF_SOUND, LISTENER_FIELD_SPEED_OF_SOUND},
        {MSG_LISTENER_SET_HRTF, LISTENER_FIELD_BINAURAL},
        {MSG_LISTENER_SET_REVERB_BUS, FIELD_REVERB_BUS},
        {MSG_LISTENER_SET_REVERB_LEVEL, FIELD_REVERB_LEVEL},
    };
    uint32_t fields = 0;
    for (size_t index = 0; index < COUNT_OF(mappings); index++)
        fields |= params->present & mappings[index].params ? mappings[index].fields : 0;
    return fields;
}

bool handle_listener_set(command_context *context, const msg_listener_set *params)
{
    scene_state *scene = context->scene;
    audio_engine *engine = context->control->engine;
    uint32_t fields = get_given_fields(params);
    listener_state values = {.position = vec3_load(params->position),
                             .forward = scene->listener.forward,
                             .velocity = vec3_load(params->velocity),
                             .doppler_level = params->doppler_level,
                             .speed_of_sound = params->speed_of_sound,
                             .is_binaural = params->hrtf};
    bus_state *reverb_bus =
        fields & FIELD_REVERB_BUS ? bus_find(context, &params->reverb_bus) : nullptr;
    if (((fields & FIELD_REVERB_BUS) && !reverb_bus) ||
        !read_orientation(params, &values, &context->error))
        return false;

    if (fields & LISTENER_FIELD_VELOCITY)
        engine_prepare_doppler(engine);
    if (fields & LISTENER_FIELD_POSITION)
        occlusion_mark_moved(scene, 0);
    if ((fields & LISTENER_FIELD_BINAURAL) && values.is_binaural)
        scene_ensure_hrtf(scene);
    field_claim claim = context_claim_fields(context, &scene->writes, FIELD_SET_LISTENER, fields);
    listener_apply_change(&scene->listener, &values, (uint32_t)claim.final_fields);
    if (claim.final_fields & FIELD_REVERB_BUS)
        scene->reverb_bus = reverb_bus;
    if (claim.final_fields & FIELD_REVERB_LEVEL)
        scene->reverb_level = params->reverb_level;
    while ((fields = (uint32_t)field_claim_pop_fields(&claim, engine)))
        mixer_scene_change_listener(engine, context->due, scene->engine_scene, &values, fields);
    zones_update(context);
    return true;
}

bool handle_listener_get(command_context *context, const msg_listener_get *params)
{
    (void)params;
    const listener_state *listener = &context->scene->listener;
    msg_listener_get_result result = {.present = MSG_LISTENER_GET_RESULT_ALL_FIELDS,
                                      .hrtf = listener->is_binaural};
    vec3_store(listener->position, result.position);
    vec3_store(listener->forward, result.forward);
    vec3_store(listener->right, result.right);
    vec3_store(listener->up, result.up);
    vec3_store(listener->velocity, result.velocity);
    context_reply(context, &result);
    return true;
}
