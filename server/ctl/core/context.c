#include "ctl/core/context.h"

#include "ctl/output/print.h"

cJSON *ctl_call(ctl_context *context, const char *method, cJSON *params)
{
    return channel_call(context->daemon, method, params, &context->error);
}

bool ctl_execute(ctl_context *context, const char *method, cJSON *params)
{
    return channel_execute(context->daemon, method, params, &context->error);
}

bool ctl_print_result(const ctl_context *context, cJSON *result)
{
    if (!result)
        return false;
    if (context->is_json)
        print_json(result);
    else
        print_result(result);
    cJSON_Delete(result);
    return true;
}
