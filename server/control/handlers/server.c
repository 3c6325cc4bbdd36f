#include "base/memory.h"
#include "control/handlers/handlers.h"
#include "engine/include/queries.h"

#include <stdlib.h>

static void send_stats(void *user, const engine_stats *engine_report)
{
    pending_request *request = user;
    const control_context *control = request->session->control;
    const engine_config *config = engine_get_config(control->engine);
    msg_server_stats_result stats = {
        .present = MSG_SERVER_STATS_RESULT_ALL_FIELDS,
        .voices = engine_report->real_voices,
        .virtual_voices = engine_report->virtual_voices,
        .clients = (int64_t)control->session_count,
        .memory_bytes = (int64_t)control->usage.counts[RESOURCE_MEMORY],
        .clock = control_frames_to_seconds(control, engine_report->clock),
        .scenes = (int64_t)control->scene_count,
        .rate = config->rate,
        .channels = config->speakers->channels,
        .block = config->block_frames,
        .simd = config->simd->name,
        .shed_voices = engine_report->shed_voices,
        .resting = control->is_idle,
    };
    const float *stage_loads = engine_report->profile.stage_loads;
    for (mix_stage stage = 0; !control->is_idle && stage < STAGE_COUNT; stage++)
        stats.cpu_load += stage_loads[stage];
    if (control->device)
        stats.underruns = (int64_t)control->device->get_underrun_count(control->device->user);
    if (request->method->opcode == OP_SERVER_STATS)
        request_reply(request, &stats);
    else
        request_reply(request,
                      &(msg_server_profile_result){
                          MSG_SERVER_PROFILE_RESULT_ALL_FIELDS, stage_loads[STAGE_COMMANDS],
                          stage_loads[STAGE_VOICES], stage_loads[STAGE_BUSES],
                          stage_loads[STAGE_OUTPUT], engine_report->profile.worst_block_load,
                          stats.underruns, stats.shed_voices});
    free(request);
}

static bool query_mixer(command_context *context)
{
    pending_request *request = memory_allocate(1, sizeof *request);
    *request = context_defer_reply(context);
    engine_query_stats(context->control->engine, context->due, send_stats, request);
    return true;
}

bool handle_server_stats(command_context *context, const msg_server_stats *params)
{
    (void)params;
    return query_mixer(context);
}

bool handle_server_profile(command_context *context, const msg_server_profile *params)
{
    (void)params;
    return query_mixer(context);
}
