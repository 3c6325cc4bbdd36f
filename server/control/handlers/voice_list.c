// voice.list, which queries the mixer about every voice of a scene.
#include "base/memory.h"
#include "control/core/clip_state.h"
#include "control/handlers/handlers.h"
#include "control/model/bus.h"
#include "control/model/voice.h"
#include "engine/include/queries.h"

#include <stdlib.h>

typedef struct listed_voice {
    struct voice_listing *listing;
    voice_state *voice; // freed only after the mixer commands that refer to it
    voice_report report;
} listed_voice;

typedef struct voice_listing {
    pending_request request;
    size_t count;
    size_t pending_count;
    listed_voice voices[];
} voice_listing;

static msg_voice_info get_voice_info(const listed_voice *listed, const session_state *session)
{
    voice_state *self = listed->voice;
    name_table *names = &self->scene->names;
    const spatial_params *spatial = &listed->report.spatial;
    uint64_t omitted_fields =
        (self->is_spatial ? 0 : MSG_VOICE_INFO_POSITION | MSG_VOICE_INFO_OFFSET) |
        (ref_is_given(&self->clip->header.ref) ? 0 : MSG_VOICE_INFO_CLIP);
    msg_voice_info info = {.present = MSG_VOICE_INFO_ALL_FIELDS & ~omitted_fields,
                           .voice = object_get_ref(names, &self->header, session),
                           .clip = self->clip->is_unloaded
                                       ? self->clip->header.ref
                                       : object_get_ref(names, &self->clip->header, session),
                           .bus = object_get_ref(names, &self->bus->header, session),
                           .voice_status = voice_make_status(self, &listed->report),
                           .gain = spatial_params_get_gain(spatial)};
    vec3_store(voice_get_position(self, engine_get_clock(self->scene->control->engine)),
               info.position);
    vec3_store(spatial->offset, info.offset);
    return info;
}

static void decrement_pending(voice_listing *self)
{
    if (--self->pending_count)
        return;
    msg_voice_info *voices = memory_allocate(self->count, sizeof *voices);
    msg_voice_list_result result = {MSG_VOICE_LIST_RESULT_ALL_FIELDS, {voices, 0}};
    for (const listed_voice *entry = self->voices; entry < self->voices + self->count; entry++) {
        if (!entry->report.is_finished && !entry->voice->is_finished &&
            entry->voice->scene->engine_scene)
            voices[result.voices.count++] = get_voice_info(entry, self->request.session);
    }
    request_reply(&self->request, &result);
    free(voices);
    free(self);
}

static void on_voice_report(void *user, const voice_report *report)
{
    listed_voice *listed = user;
    listed->report = *report;
    decrement_pending(listed->listing);
}

bool handle_voice_list(command_context *context, const msg_voice_list *params)
{
    (void)params;
    size_t count = context->scene->usage.counts[RESOURCE_VOICES];
    if (!context_consume_rate_limit(context, count))
        return false;
    voice_listing *listing = memory_allocate_flexible(sizeof *listing, count, sizeof(listed_voice));
    listing->request = context_defer_reply(context);
    listing->pending_count = count + 1;
    for (voice_state *voice = context->scene->voices; voice; voice = voice->next) {
        listed_voice *listed = &listing->voices[listing->count++];
        *listed = (listed_voice){.listing = listing, .voice = voice};
        mixer_voice_query(context->control->engine, context->due, voice->engine_voice,
                          on_voice_report, listed);
    }
    decrement_pending(listing);
    return true;
}
