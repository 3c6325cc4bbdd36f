// Connects and disconnects: creates and destroys the client's state and its threads.
#include "api/query.h"
#include "core/client_state.h"
#include "marshal/result_export.h"
#include "protocol/validate.h"
#include "threads/connector.h"
#include "threads/threads.h"

#include <stdlib.h>

static const double FLUSH_TIMEOUT_SECONDS = 1;
static const size_t DEFAULT_RESTORE_MEMORY = (size_t)256 * 1024 * 1024;

voltex_connect_options voltex_connect_options_defaults(void)
{
    const msg_session_watch *watch = msg_get_method(OP_SESSION_WATCH)->params->defaults;
    return (voltex_connect_options){
        .timeout = 5, .status_interval = watch->interval, .restore_memory = DEFAULT_RESTORE_MEMORY};
}

static voltex_client *create_client(const voltex_connect_options *options)
{
    voltex_client *client = calloc(1, sizeof *client);
    if (client)
        client->connector = calloc(1, sizeof *client->connector);
    if (!client || !client->connector) {
        free(client);
        return NULL;
    }
    voltex__os_mutex_init(&client->lock);
    voltex__os_condition_init(&client->writer_wake);
    voltex__os_condition_init(&client->uploader_wake);
    voltex__os_condition_init(&client->progress);
    client->timeout = options->timeout;
    client->restore_memory = options->restore_memory;
    client->watch = (msg_session_watch){.present = MSG_SESSION_WATCH_INTERVAL,
                                        .interval = options->status_interval};
    client->is_open = true;
    return client;
}

static void destroy_client(voltex_client *client)
{
    voltex__os_lock(&client->lock);
    voltex__client_close_with_error(client, ERROR_CODE_DISCONNECTED, "the game disconnected");
    voltex__os_unlock(&client->lock);
    voltex__os_thread_join(&client->writer);
    voltex__os_lock(&client->lock);
    client->is_writer_done = true;
    voltex__os_unlock(&client->lock);
    voltex__os_wake_all(&client->uploader_wake);
    voltex__os_thread_join(&client->uploader);
    voltex__connector_free(client->connector);
    voltex__send_queue_free(&client->outgoing);
    voltex__buffer_free(&client->notifications.frames);
    voltex__os_condition_destroy(&client->writer_wake);
    voltex__os_condition_destroy(&client->uploader_wake);
    voltex__os_condition_destroy(&client->progress);
    voltex__os_mutex_destroy(&client->lock);
    free(client->connector);
    free(client);
}

// The writer gives up on the first daemon within the time-out, and then closes the client.
static bool start_client(voltex_client *client, const voltex_connect_options *options,
                         error_info *error)
{
    if (!(options->timeout > 0))
        return set_error(
            error, ERROR_CODE_PARAMS,
            "\"timeout\" must be above 0; start from voltex_connect_options_defaults()");
    if (!voltex__validate_record(msg_get_method(OP_SESSION_WATCH)->params, &client->watch, error) ||
        !voltex__connector_init(client->connector, options, error))
        return false;
    if (!voltex__os_thread_start(&client->uploader, voltex__uploader_run, client) ||
        !voltex__os_thread_start(&client->writer, voltex__writer_run, client))
        return set_error(error, ERROR_CODE_SYSTEM, "a thread could not be started");
    voltex__os_lock(&client->lock);
    while (client->is_open && client->connection_count == 0)
        voltex__os_wait(&client->progress, &client->lock);
    bool is_open = client->is_open;
    *error = client->disconnect_error;
    if (!is_open && client->connection_count == 0)
        voltex__connector_add_exit_cause(client->connector, error);
    voltex__os_unlock(&client->lock);
    return is_open;
}

voltex_client *voltex_connect(const voltex_connect_options *options, voltex_error *error)
{
    voltex_connect_options defaults = voltex_connect_options_defaults();
    const voltex_connect_options *effective_options = options ? options : &defaults;
    error_info cause;
    voltex_client *client = create_client(effective_options);
    if (client && start_client(client, effective_options, &cause))
        return client;
    if (client)
        destroy_client(client);
    else
        set_error(&cause, ERROR_CODE_SYSTEM, "out of memory");
    voltex__result_export_error(error, __func__, NULL, &cause);
    return NULL;
}

void voltex_disconnect(voltex_client *client)
{
    if (!client)
        return;
    error_info error;
    voltex__query_sync(client, voltex__os_get_seconds() + FLUSH_TIMEOUT_SECONDS, &error);
    destroy_client(client);
}
