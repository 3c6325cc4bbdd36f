#include "core/client_state.h"

void voltex__client_close_with_error(voltex_client *client, error_code code, const char *cause)
{
    if (!client->is_open)
        return;
    client->is_open = client->is_connected = false;
    set_error(&client->disconnect_error, code, "%s", cause);
    if (client->pipe)
        voltex__pipe_interrupt(client->pipe);
    voltex__send_queue_free(&client->outgoing);
    voltex__status_cache_free(&client->cache);
    voltex__name_table_free(&client->names);
    voltex__os_wake_all(&client->writer_wake);
    voltex__os_wake_all(&client->uploader_wake);
    voltex__os_wake_all(&client->progress);
}

void voltex__client_commit(voltex_client *client)
{
    if (!voltex__send_queue_commit(&client->outgoing))
        voltex__client_close_with_error(client, ERROR_CODE_SYSTEM, "out of memory");
    if (send_queue_get_size(&client->outgoing) < SEND_QUEUE_MAX_BYTES / 2)
        client->is_overflow_reported = false;
}
