#include "control/core/volume_changes.h"
#include "control/dispatch/idle.h"
#include "control/handlers/handlers.h"

static const control_device *get_device(command_context *context)
{
    if (!context->control->device)
        set_error(&context->error, ERROR_CODE_DEVICE, "a render has no device");
    else if (context->request.method->opcode != OP_DEVICE_LIST)
        control_exit_idle(context->control);
    return context->control->device;
}

bool handle_device_list(command_context *context, const msg_device_list *params)
{
    (void)params;
    const control_device *device = get_device(context);
    msg_device_list_result devices;
    if (!device || !device->list_devices(device->user, &devices, &context->error))
        return false;
    context_reply(context, &devices);
    return true;
}

bool handle_device_set(command_context *context, const msg_device_set *params)
{
    const control_device *device = get_device(context);
    const char *name = params->present & MSG_DEVICE_SET_DEVICE ? params->device : nullptr;
    return device && device->select_device(device->user, name, &context->error);
}

bool handle_device_suspend(command_context *context, const msg_device_suspend *params)
{
    (void)params;
    const control_device *device = get_device(context);
    if (device)
        device->suspend(device->user);
    return device;
}

bool handle_device_resume(command_context *context, const msg_device_resume *params)
{
    (void)params;
    const control_device *device = get_device(context);
    return device && device->resume(device->user, &context->error);
}

bool handle_device_volume(command_context *context, const msg_device_volume *params)
{
    control_context *control = context->control;
    volume_request request = {
        .volume = params->present & MSG_DEVICE_VOLUME_VOLUME ? &params->volume : nullptr,
        .is_muted = params->present & MSG_DEVICE_VOLUME_MUTE ? &params->mute : nullptr,
        .fade_seconds = params->fade};
    volume_changes changes =
        volume_changes_begin(context, &control->writes, &control->volume, request);
    for (const volume_change *change; (change = volume_changes_get_next(&changes));)
        engine_change_volume(control->engine, context->due, change);
    context_reply(context,
                  &(msg_device_volume_result){MSG_DEVICE_VOLUME_RESULT_ALL_FIELDS,
                                              control->volume.volume, control->volume.is_muted});
    return true;
}
