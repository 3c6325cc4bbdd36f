#include "control/model/hrtf.h"
#include "control/handlers/handlers.h"
#include "control/model/hrtf_load.h"

bool handle_hrtf_load(command_context *context, const msg_hrtf_load *params)
{
    if (params->present == MSG_HRTF_LOAD_ALL_FIELDS)
        return set_error(&context->error, ERROR_CODE_PARAMS, "give \"path\" or \"data\", not both");
    if (params->present)
        return hrtf_load_begin(context, params);
    context->scene->last_hrtf_serial++; // supersedes the loads that are running
    scene_set_hrtf(context->scene, nullptr, context->due);
    return true;
}
