// voltex_poll: delivers the queued notifications to the game. Any thread may call.
#include "client/generated/struct_maps.h"
#include "core/client_state.h"
#include "marshal/result_export.h"

static bool pop_notification(voltex_client *client, voltex_notification *notification)
{
    error_info error;
    for (binary_frame frame; voltex__notification_queue_pop(&client->notifications, &frame);) {
        notification->type = (voltex_notification_type)frame.opcode;
        uint16_t opcode = msg_get_method(frame.opcode) ? frame.opcode : OP_ERROR;
        // Every member of the union has the same address as `error`.
        if (voltex__result_export_frame(&frame, msg_get_method(opcode)->params,
                                        voltex__notification_maps[opcode], &notification->error,
                                        &error))
            return true;
    }
    if (client->is_open || client->is_disconnect_polled)
        return false;
    client->is_disconnect_polled = true;
    notification->type = VOLTEX_NOTIFICATION_DISCONNECTED;
    voltex__result_export_error(&notification->error, "disconnected", NULL,
                                &client->disconnect_error);
    return true;
}

bool voltex_poll(voltex_client *client, voltex_notification *notification)
{
    if (!client || !notification)
        return false;
    voltex__os_lock(&client->lock);
    bool has_notification = pop_notification(client, notification);
    voltex__os_unlock(&client->lock);
    return has_notification;
}
