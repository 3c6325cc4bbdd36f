#include "control/model/event_trigger.h"

#include "base/memory.h"
#include "control/core/lookup.h"
#include "control/model/clip.h"
#include "control/model/event.h"
#include "control/model/event_instance.h"
#include "control/model/source_binding.h"
#include "control/model/voice.h"
#include "control/model/voice_start.h"
#include "protocol/reflect.h"
#include "protocol/support/random.h"

#include <assert.h>

static size_t pick_random(event_state *self, const msg_event_clip *clips, size_t count)
{
    float total = 0;
    for (size_t index = 0; index < count; index++)
        total += clips[index].weight;
    float remaining_weight = random_between(&self->random_state, 0, total);
    size_t picked = 0;
    while (picked + 1 < count && (remaining_weight -= clips[picked].weight) >= 0)
        picked++;
    return picked;
}

// Runs one step of a Fisher-Yates shuffle. A round never starts with the previous round's last
// clip.
static size_t pick_shuffled(event_state *self, size_t count)
{
    assert(count > 0);
    bool is_first_round = !self->shuffle_order;
    if (is_first_round) {
        self->shuffle_order = memory_allocate(count, sizeof *self->shuffle_order);
        for (size_t index = 0; index < count; index++)
            self->shuffle_order[index] = (uint16_t)index;
    }
    size_t position = self->next_index++ % count;
    size_t choices = count - position - (position == 0 && !is_first_round && count > 1);
    size_t drawn = position + random_below(&self->random_state, (uint32_t)choices);
    uint16_t picked = self->shuffle_order[drawn];
    self->shuffle_order[drawn] = self->shuffle_order[position];
    return self->shuffle_order[position] = picked;
}

static size_t pick_clip(event_state *self, const msg_event_clip *clips, size_t count)
{
    uint32_t mode = event_get_params(self)->event_settings.mode;
    if (mode == MSG_EVENT_MODE_SEQUENCE)
        return self->next_index++ % count;
    return mode == MSG_EVENT_MODE_SHUFFLE ? pick_shuffled(self, count)
                                          : pick_random(self, clips, count);
}

static float draw_factor(event_state *self, const float *range, size_t count)
{
    return count ? random_between(&self->random_state, range[0], range[1]) : 1;
}

static msg_voice_settings merge_settings(msg_voice_settings settings,
                                         const msg_voice_settings *changes)
{
    for (uint64_t bits = changes->present; bits;)
        reflect_copy_field(&settings, changes,
                           reflect_pop_field(&voltex__msg_voice_settings_type, &bits));
    settings.present |= changes->present;
    return settings;
}

// The ids in an event's definition belong to the session that created it.
static void *find_creators_object(command_context *context, const event_state *event,
                                  msg_object_type object_type, const msg_ref *ref)
{
    void *object =
        name_table_find_object(&context->scene->names, event->header.creator, object_type, ref);
    if (!object)
        name_table_set_not_found_error(&context->scene->names, event->header.creator, object_type,
                                       ref, &context->error);
    return object;
}

static bus_state *find_bus(command_context *context, const event_state *event,
                           const msg_event_trigger *params, const msg_voice_settings *settings)
{
    if (params->voice_settings.present & MSG_VOICE_SETTINGS_BUS)
        return context_find_object(context, MSG_OBJECT_BUS, &settings->bus);
    if (settings->present & MSG_VOICE_SETTINGS_BUS)
        return find_creators_object(context, event, MSG_OBJECT_BUS, &settings->bus);
    return context->scene->master;
}

static bool check_clips(command_context *context, const event_state *event,
                        const msg_event_clip *clips, size_t count)
{
    size_t stream_count = 0;
    for (size_t index = 0; index < count; index++) {
        const clip_state *clip =
            find_creators_object(context, event, MSG_OBJECT_CLIP, &clips[index].clip);
        if (!clip || !clip_check_loaded(clip, &context->error))
            return false;
        stream_count += clip->stream != nullptr;
    }
    return source_binding_check_readers(context, stream_count);
}

static event_instance *start_layers(command_context *context, const event_state *event,
                                    const msg_ref *name, voice_start_params params,
                                    const msg_event_clip *clips, size_t count)
{
    event_instance *instance = memory_allocate(1, sizeof *instance);
    // If one layer must wait for its samples, all of them wait.
    context->control->groups_ready_voices = count > 1;
    voice_state **link = &instance->layers;
    for (size_t index = 0; index < count; index++) {
        params.clip = find_creators_object(context, event, MSG_OBJECT_CLIP, &clips[index].clip);
        *link = voice_start_layer(context, index ? &(msg_ref){} : name, &params);
        (*link)->instance = instance;
        (*link)->layer_volume = clips[index].volume;
        link = &(*link)->next_layer;
    }
    context->control->groups_ready_voices = false;
    return instance;
}

static void stop_oldest_instances(const command_context *context, const event_state *event)
{
    size_t max_instances = (size_t)event_get_params(event)->event_settings.max_instances;
    for (event_instance *oldest = event->instances;
         max_instances && event->instance_count > max_instances; oldest = oldest->next) {
        if (oldest->is_counted)
            voice_stop_layers(context, oldest->layers);
    }
}

// A trigger that is rejected before its clip is chosen does not advance the event's random state.
// One whose clip is unusable does, because a sequence would otherwise never get past that clip.
static bool play_event(command_context *context, event_state *event,
                       const msg_event_trigger *params)
{
    const msg_event_settings *event_settings = &event_get_params(event)->event_settings;
    msg_event_clip single;
    const msg_event_clip *clips = nullptr;
    size_t count = event_get_clips(event_settings, &single, &clips);
    size_t layer_count = event_settings->mode == MSG_EVENT_MODE_LAYERS ? count : 1;
    msg_voice_settings settings =
        merge_settings(event_get_params(event)->voice_settings, &params->voice_settings);
    voice_start_params start_params = {.bus = find_bus(context, event, params, &settings),
                                       .settings = &settings,
                                       .fade_seconds = params->fade};
    if (!start_params.bus || !voice_check_start_settings(&settings, &context->error) ||
        !voices_check_quota(context, layer_count))
        return false;
    if (event_settings->mode != MSG_EVENT_MODE_LAYERS)
        clips += pick_clip(event, clips, count);
    float volume =
        draw_factor(event, event_settings->volume_range.items, event_settings->volume_range.count);
    float pitch =
        draw_factor(event, event_settings->pitch_range.items, event_settings->pitch_range.count);
    if (!check_clips(context, event, clips, layer_count))
        return false;

    voice_state *replaced = voice_find(context, &params->voice);
    event_instance *instance =
        start_layers(context, event, &params->voice, start_params, clips, layer_count);
    instance->value = params->value;
    instance->volume = volume;
    instance->pitch = pitch;
    instance_join_event(instance, event);
    voice_replace(context, replaced, instance->layers);
    stop_oldest_instances(context, event);
    event->cooldown_end_frame =
        context->frame + control_seconds_to_frames(context->control, event_settings->cooldown);
    instance_send_factors(instance, DUE_NOW, 0);
    return true;
}

static bool is_suppressed(const command_context *context, const event_state *event)
{
    const msg_event_settings *event_settings = &event_get_params(event)->event_settings;
    bool is_full = event_settings->max_instances &&
                   event->instance_count >= (size_t)event_settings->max_instances;
    bool is_restored = context->request.session->is_replay && !context->is_timed;
    return (event_settings->cooldown > 0 && !is_restored &&
            context->frame < event->cooldown_end_frame) ||
           (is_full && event_settings->overflow == MSG_EVENT_OVERFLOW_NEWEST);
}

bool event_trigger(command_context *context, event_state *event, const msg_event_trigger *params)
{
    const msg_event_settings *settings = &event_get_params(event)->event_settings;
    bool is_played = !is_suppressed(context, event);
    if (is_played && (settings->clips.count || (settings->present & MSG_EVENT_SETTINGS_CLIP))) {
        if (!play_event(context, event, params))
            return false;
    } else {
        voice_skip_start(context, &params->voice);
    }
    event_notify_triggered(context, event, params->value, is_played);
    return true;
}
