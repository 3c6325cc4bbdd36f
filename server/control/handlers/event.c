#include "control/model/event.h"
#include "base/memory.h"
#include "control/core/lookup.h"
#include "control/handlers/handlers.h"
#include "control/model/event_trigger.h"
#include "control/model/voice_start.h"

#include <stdlib.h>

bool handle_event_create(command_context *context, const msg_event_create *params)
{
    // A recording redefines an event where its bank was reloaded.
    event_state *old_event = context->request.session->is_replay
                                 ? context_find_object(context, MSG_OBJECT_EVENT, &params->event)
                                 : nullptr;
    if (old_event && event_check(params, &context->error)) {
        event_redefine(context, old_event, params);
        return true;
    }
    short_name number = short_name_from_number((uint64_t)params->event_settings.id);
    return event_check(params, &context->error) &&
           (context->request.session->is_replay || event_check_clips(context, params)) &&
           (!(params->voice_settings.present & MSG_VOICE_SETTINGS_BUS) ||
            context_find_object(context, MSG_OBJECT_BUS, &params->voice_settings.bus)) &&
           context_check_name_unused(context, MSG_OBJECT_EVENT, &params->event) &&
           (!params->event_settings.id ||
            context_check_name_unused(context, MSG_OBJECT_EVENT,
                                      &(msg_ref){.name = number.text})) &&
           event_create(context, params);
}

bool handle_event_trigger(command_context *context, const msg_event_trigger *params)
{
    event_state *event = context_find_object(context, MSG_OBJECT_EVENT, &params->event);
    return (event && event_trigger(context, event, params)) ||
           voice_reject_start(context, &params->voice);
}

bool handle_event_destroy(command_context *context, const msg_event_destroy *params)
{
    event_state *event = context_find_object(context, MSG_OBJECT_EVENT, &params->event);
    if (event)
        event_destroy(event);
    return event;
}

bool handle_event_list(command_context *context, const msg_event_list *params)
{
    (void)params;
    scene_state *scene = context->scene;
    msg_event_info *events = memory_allocate(scene->usage.counts[RESOURCE_EVENTS], sizeof *events);
    msg_event_list_result result = {MSG_EVENT_LIST_RESULT_ALL_FIELDS, {events, 0}};
    for (event_state *event = scene->events; event; event = event->next)
        events[result.events.count++] = (msg_event_info){
            MSG_EVENT_INFO_ALL_FIELDS & ~(event->header.number ? 0 : MSG_EVENT_INFO_ID),
            object_get_ref(&scene->names, &event->header, context->request.session),
            event->header.number, (int64_t)event->instance_count,
            (int64_t)event_count_subscribers(event)};
    context_reply(context, &result);
    free(events);
    return true;
}

bool handle_event_subscribe(command_context *context, const msg_event_subscribe *params)
{
    event_state *event = context_find_object(context, MSG_OBJECT_EVENT, &params->event);
    return event && event_subscribe(context, event, &params->event);
}

bool handle_event_unsubscribe(command_context *context, const msg_event_unsubscribe *params)
{
    event_state *event = context_find_object(context, MSG_OBJECT_EVENT, &params->event);
    if (event)
        event_unsubscribe(event, context->request.session);
    return event;
}
