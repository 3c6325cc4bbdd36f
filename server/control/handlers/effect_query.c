#include "base/memory.h"
#include "control/core/lookup.h"
#include "control/handlers/handlers.h"
#include "control/model/clip.h"
#include "control/model/effect.h"
#include "control/model/effect_input.h"
#include "dsp/spectrum.h"

#include <inttypes.h>
#include <stdlib.h>

static void reject_removed(pending_request *request)
{
    error_info error;
    set_error(&error, ERROR_CODE_NOT_FOUND, "the effect has been removed");
    request_reject(request, &error);
}

// Returns the magnitudes. That one allocation also holds the phases; release it with free().
static float *allocate_spectrum(msg_spectrum *spectrum, uint32_t size, uint32_t rate,
                                float **phases)
{
    size_t bins = size / 2 + 1;
    float *magnitudes = memory_allocate(2 * bins, sizeof *magnitudes);
    *phases = magnitudes + bins;
    *spectrum = (msg_spectrum){.present = MSG_SPECTRUM_ALL_FIELDS,
                               .bin_hz = (double)rate / size,
                               .magnitudes = {magnitudes, bins},
                               .phases = {*phases, bins}};
    return magnitudes;
}

static void reply_with_effect(pending_request *request, const effect_state *effect,
                              const insert_report *report, const void *params)
{
    (void)params;
    if (!report) {
        reject_removed(request);
        return;
    }
    const control_context *control = effect->scene->control;
    msg_effect_get_result result = {
        .present = MSG_EFFECT_GET_RESULT_ALL_FIELDS,
        .type = effect_type_get_name(effect->type),
        .enabled = effect->is_active,
        .reduction_db = report->status.reduction_db,
        .latency = control_frames_to_seconds(control, report->status.latency_frames),
        .tail = control_frames_to_seconds(control, report->status.tail_frames)};
    char *text = effect_values_write(effect, request->session, &result.effect_values);
    float *magnitudes = nullptr;
    if (report->captured_frames) {
        float *phases = nullptr;
        magnitudes =
            allocate_spectrum(&result.spectrum, report->captured_frames, control->rate, &phases);
        spectrum_measure(report->captured, report->captured_frames, magnitudes, phases);
    }
    request_reply(request, &result);
    free(magnitudes);
    free(text);
}

bool handle_effect_get(command_context *context, const msg_effect_get *params)
{
    effect_state *effect = context_find_object(context, MSG_OBJECT_EFFECT, &params->effect);
    if (effect)
        effect_state_query(context, effect, reply_with_effect, nullptr, 0);
    return effect;
}

static void reply_with_response(pending_request *request, const effect_state *effect,
                                const insert_report *report, const void *user)
{
    const msg_effect_response *params = user;
    const impulse_response *ir = effect_get_impulse_response(effect->processor);
    error_info error;
    if (!report) {
        reject_removed(request);
    } else if (!ir || params->channel >= ir->channels) {
        set_error(&error, ERROR_CODE_PARAMS, "this effect has no response for channel %" PRId64,
                  params->channel);
        request_reject(request, &error);
    } else {
        int64_t first = MIN(params->start, ir->frames);
        int64_t count = MIN(ir->frames - first, params->count);
        request_reply(request, &(msg_effect_response_result){
                                   .present = MSG_EFFECT_RESPONSE_RESULT_ALL_FIELDS,
                                   .frames = ir->frames,
                                   .channels = ir->channels,
                                   .samples = {ir->samples + params->channel * ir->frames + first,
                                               (size_t)count}});
    }
}

bool handle_effect_response(command_context *context, const msg_effect_response *params)
{
    effect_state *effect = context_find_object(context, MSG_OBJECT_EFFECT, &params->effect);
    if (effect)
        effect_state_query(context, effect, reply_with_response, params, sizeof *params);
    return effect;
}

typedef struct spectrum_query {
    clip_waiter waiter;
    pending_request request;
    clip_state *clip;
    uint32_t size;
    double seconds;
} spectrum_query;

static void reply_with_spectrum(clip_waiter *waiter)
{
    spectrum_query *query = CONTAINER_OF(waiter, spectrum_query, waiter);
    const pcm_data *pcm = &query->clip->pcm;
    error_info error;
    if (clip_check_resident(query->clip, &error)) {
        msg_clip_spectrum_result result = {.present = MSG_CLIP_SPECTRUM_RESULT_ALL_FIELDS};
        float *phases = nullptr;
        float *magnitudes = allocate_spectrum(&result.spectrum, query->size, pcm->rate, &phases);
        spectrum_measure_clip(pcm, pcm_get_frame_at_time(pcm, query->seconds, false), query->size,
                              magnitudes, phases);
        request_reply(&query->request, &result);
        free(magnitudes);
    } else {
        request_reject(&query->request, &error);
    }
    clip_release(query->clip);
    free(query);
}

bool handle_clip_spectrum(command_context *context, const msg_clip_spectrum *params)
{
    clip_state *clip = clip_find(context, &params->clip);
    if (!clip || !spectrum_check_size(params->size, &context->error))
        return false;
    spectrum_query *query = memory_allocate(1, sizeof *query);
    *query = (spectrum_query){.request = context_defer_reply(context),
                              .clip = clip_retain(clip),
                              .size = (uint32_t)params->size,
                              .seconds = params->start};
    clip_add_waiter(clip, &query->waiter, reply_with_spectrum);
    return true;
}
