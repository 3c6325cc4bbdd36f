#include "control/model/event.h"

#include "base/memory.h"
#include "control/model/clip.h"
#include "control/model/event_instance.h"
#include "control/model/voice_settings.h"
#include "control/recording/ref_rewriter.h"
#include "control/recording/writer.h"
#include "control/schedule/scheduled_command.h"
#include "protocol/binary.h"
#include "protocol/message_copy.h"

#include <stdlib.h>
#include <utlist.h>

struct event_subscription {
    session_state *subscriber;
    uint64_t id; // the subscriber's id for the event, or 0
    event_subscription *next;
};

static bool check_range(const char *name, const float *limits, size_t count, bool is_given,
                        error_info *error)
{
    return !is_given || (count == 2 && limits[0] <= limits[1]) ||
           set_param_error(error, name, "\"%s\" must be two numbers, the minimum and the maximum",
                           name);
}

static bool check_curve(const char *name, const msg_value_point *points, size_t count,
                        error_info *error)
{
    for (size_t index = 1; index < count; index++) {
        if (points[index].value <= points[index - 1].value)
            return set_param_error(error, name,
                                   "\"%s\"[%zu] must have a greater value than the point before it",
                                   name, index);
    }
    return true;
}

bool event_check(const msg_event_create *params, error_info *error)
{
    const msg_event_settings *event_settings = &params->event_settings;
    if ((event_settings->present & MSG_EVENT_SETTINGS_CLIP) &&
        (event_settings->present & MSG_EVENT_SETTINGS_CLIPS))
        return set_param_error(error, "clip", "give \"clip\" or \"clips\", not both");
    return check_range("volume_range", event_settings->volume_range.items,
                       event_settings->volume_range.count,
                       event_settings->present & MSG_EVENT_SETTINGS_VOLUME_RANGE, error) &&
           check_range("pitch_range", event_settings->pitch_range.items,
                       event_settings->pitch_range.count,
                       event_settings->present & MSG_EVENT_SETTINGS_PITCH_RANGE, error) &&
           check_curve("volume_curve", event_settings->volume_curve.items,
                       event_settings->volume_curve.count, error) &&
           check_curve("pitch_curve", event_settings->pitch_curve.items,
                       event_settings->pitch_curve.count, error) &&
           voice_settings_check(nullptr, &params->voice_settings, params->voice_settings.present,
                                error);
}

size_t event_get_clips(const msg_event_settings *settings, msg_event_clip *single,
                       const msg_event_clip **clips)
{
    *single = (msg_event_clip){.clip = settings->clip, .volume = 1, .weight = 1};
    bool is_single = settings->present & MSG_EVENT_SETTINGS_CLIP;
    *clips = is_single ? single : settings->clips.items;
    return is_single ? 1 : settings->clips.count;
}

bool event_check_clips(command_context *context, const msg_event_create *params)
{
    msg_event_clip single;
    const msg_event_clip *clips = nullptr;
    size_t count = event_get_clips(&params->event_settings, &single, &clips);
    for (size_t index = 0; index < count; index++) {
        if (!clip_find(context, &clips[index].clip))
            return voltex__set_error_field(&context->error, clips == &single ? "clip" : "clips");
    }
    return true;
}

static uint64_t get_definition_bytes(const event_definition *self)
{
    return self ? sizeof *self + self->arena.size : 0;
}

static void set_definition(event_state *self, const msg_event_create *params)
{
    event_definition *definition = nullptr;
    if (params) {
        definition = memory_allocate(1, sizeof *definition);
        definition->params = *params;
        if (!voltex__msg_copy_record_data(&voltex__msg_event_create_type, &definition->params,
                                          &definition->arena))
            abort_out_of_memory();
    }
    quota_adjust_memory(self->scene, get_definition_bytes(self->definition),
                        get_definition_bytes(definition));
    if (self->definition)
        voltex__msg_arena_free(&self->definition->arena);
    free(self->definition);
    free(self->shuffle_order);
    self->shuffle_order = nullptr;
    self->next_index = 0;
    self->definition = definition;
}

// Uses FNV-1a, so that an event's random choices depend only on its name and its seed.
static uint64_t compute_seed(const msg_event_create *params)
{
    uint64_t hash = 0xCBF29CE484222325U ^ (uint64_t)params->event_settings.seed;
    // A generated name, as in a recording, counts as no name.
    const char *name = params->event.name && *params->event.name != '#' ? params->event.name : "";
    for (const char *character = name; *character; character++)
        hash = (hash ^ (uint8_t)*character) * 0x100000001B3U;
    return hash;
}

event_state *event_create(command_context *context, const msg_event_create *params)
{
    if (!quota_acquire(context->scene, RESOURCE_EVENTS, 1, &context->error))
        return nullptr;
    event_state *event = memory_allocate(1, sizeof *event);
    object_init(&event->header, MSG_OBJECT_EVENT, context->request.session, &params->event);
    event->scene = context->scene;
    DL_APPEND(context->scene->events, event);
    event_redefine(context, event, params);
    return event;
}

void event_redefine(command_context *context, event_state *event, const msg_event_create *params)
{
    name_table_unbind(&context->scene->names, &event->header, false);
    event->header.number = (uint32_t)params->event_settings.id;
    name_table_bind(&context->scene->names, &event->header);
    set_definition(event, params);
    event->random_state = compute_seed(params);
    if (context->scene->recorder) {
        msg_event_create named = *params;
        named.event = recorder_get_ref(context->scene, &event->header);
        recorder_add_command(context->scene, event->header.creator, OP_EVENT_CREATE, &named,
                             context->due);
    }
    for (const event_instance *instance = event->instances; instance; instance = instance->next)
        instance_send_factors(instance, context->due, 0);
}

void event_destroy(event_state *self)
{
    while (self->instances)
        instance_detach(self->instances);
    while (self->subscribers)
        event_unsubscribe(self, self->subscribers->subscriber);
    set_definition(self, nullptr);
    name_table_unbind(&self->scene->names, &self->header, false);
    DL_DELETE(self->scene->events, self);
    quota_release(self->scene, RESOURCE_EVENTS, 1);
    object_release(&self->header);
    free(self);
}

bool event_subscribe(command_context *context, event_state *event, const msg_ref *ref)
{
    event_unsubscribe(event, context->request.session);
    if (!quota_acquire(context->scene, RESOURCE_OBJECTS, 1, &context->error))
        return false;
    event_subscription *subscription = memory_allocate(1, sizeof *subscription);
    *subscription =
        (event_subscription){.subscriber = session_retain(context->request.session), .id = ref->id};
    LL_PREPEND(event->subscribers, subscription);
    return true;
}

void event_unsubscribe(event_state *self, const session_state *subscriber)
{
    event_subscription **link = &self->subscribers;
    while (*link && (*link)->subscriber != subscriber)
        link = &(*link)->next;
    event_subscription *subscription = *link;
    if (!subscription)
        return;
    *link = subscription->next;
    quota_release(self->scene, RESOURCE_OBJECTS, 1);
    session_release(subscription->subscriber);
    free(subscription);
}

size_t event_count_subscribers(const event_state *self)
{
    size_t count = 0;
    for (const event_subscription *subscription = self->subscribers; subscription;
         subscription = subscription->next)
        count++;
    return count;
}

void event_notify_triggered(const command_context *context, const event_state *triggered,
                            float value, bool is_played)
{
    msg_event_triggered notification = {
        .present = MSG_EVENT_TRIGGERED_ALL_FIELDS,
        .event = triggered->header.ref,
        .value = value,
        .played = is_played,
        .clock = control_frames_to_seconds(context->control, context->frame)};
    scene_notify_subscribers(context->scene, nullptr, OP_EVENT_TRIGGERED, &notification);
    for (const event_subscription *subscription = triggered->subscribers; subscription;
         subscription = subscription->next) {
        notification.event.id = subscription->id;
        if (!scene_has_subscriber(context->scene, subscription->subscriber))
            session_notify(subscription->subscriber, OP_EVENT_TRIGGERED, &notification);
    }
}
