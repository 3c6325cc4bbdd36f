#include "api/query.h"

#include "api/push_stream.h"
#include "api/schedule.h"
#include "marshal/result_export.h"
#include "protocol/support/macros.h"
#include "protocol/validate.h"

#include <string.h>

typedef struct pending_query {
    struct pending_query *next;
    const msg_method *method;
    void *params;
    command_schedule schedule;
    uint32_t request;
    bool has_reply, is_aborted;
    double clock_base;
    uint16_t reply_opcode;
    byte_buffer reply_body;
} pending_query;

void voltex__query_handle_reply(voltex_client *client, const binary_frame *frame)
{
    for (pending_query *query = client->queries; query; query = query->next) {
        if (query->request != frame->request || query->has_reply)
            continue;
        query->clock_base = client->clock.base;
        query->reply_opcode = frame->opcode;
        query->has_reply = voltex__buffer_append(&query->reply_body, frame->body, frame->body_size);
        voltex__os_wake_all(&client->progress);
    }
}

void voltex__query_abort_all(voltex_client *client)
{
    for (pending_query *query = client->queries; query; query = query->next)
        query->is_aborted = true;
}

static bool check_connected(const voltex_client *client, error_info *error)
{
    return client->is_connected ||
           set_error(error, ERROR_CODE_DISCONNECTED, "%s", client->disconnect_error.message);
}

static bool wait_for_progress(voltex_client *client, double deadline, error_info *error)
{
    return check_connected(client, error) &&
           (voltex__os_wait_until(&client->progress, &client->lock, deadline) ||
            set_error(error, ERROR_CODE_TIMEOUT, "the daemon did not reply before the timeout"));
}

static bool send_request(voltex_client *client, pending_query *query, double deadline,
                         error_info *error)
{
    while (client->outgoing.ready.size > SEND_QUEUE_MAX_BYTES) {
        if (!wait_for_progress(client, deadline, error))
            return false;
    }
    if (!check_connected(client, error))
        return false;
    client->last_request = client->last_request % (PUSH_STREAM_FIRST_REQUEST - 1) + 1;
    query->request = client->last_request;
    voltex__name_table_expand_handles(&client->names, query->method->params, query->params);
    if (!voltex__binary_encode_request(&client->outgoing.ready, query->method, query->request,
                                       query->schedule.timing, query->schedule.time, query->params))
        return set_error(error, ERROR_CODE_LIMIT, "the request is too large");
    voltex__os_wake_all(&client->writer_wake);
    return true;
}

static bool send_and_wait(voltex_client *client, pending_query *query, double deadline,
                          error_info *error)
{
    voltex__os_lock(&client->lock);
    query->next = client->queries;
    client->queries = query;
    bool ok = send_request(client, query, deadline, error);
    while (ok && !query->has_reply)
        ok = query->is_aborted
                 ? set_error(error, ERROR_CODE_DISCONNECTED, "%s", client->disconnect_error.message)
                 : wait_for_progress(client, deadline, error);
    pending_query **link = &client->queries;
    while (*link != query)
        link = &(*link)->next;
    *link = query->next;
    voltex__os_unlock(&client->lock);
    return ok;
}

// Exports the reply with handles for the objects that it names, and times on the game's clock.
static bool export_reply(voltex_client *client, const pending_query *query,
                         const binary_frame *reply, const struct_map *result_map, void *result,
                         error_info *error)
{
    const msg_type *type = query->method->result;
    union msg_any message;
    msg_arena arena = {0};
    bool ok = voltex__binary_decode_reply(reply, type, &message, &arena, error);
    if (ok) {
        voltex__os_lock(&client->lock);
        if (client->is_open)
            voltex__name_table_assign_handles(&client->names, type, &message);
        voltex__os_unlock(&client->lock);
        voltex__clock_translate(query->clock_base, type, &message);
        ok = voltex__struct_map_export(result_map, type, &message, result) ||
             set_error(error, ERROR_CODE_SYSTEM, "out of memory");
    }
    voltex__msg_arena_free(&arena);
    return ok;
}

// `result_map` is NULL to discard the result.
static bool execute_query(voltex_client *client, pending_query *query, double deadline,
                          const struct_map *result_map, void *result, error_info *error)
{
    bool ok = send_and_wait(client, query, deadline, error);
    binary_frame reply = {.body = query->reply_body.data, .body_size = query->reply_body.size};
    if (ok && query->reply_opcode == OP_ERROR)
        ok = voltex__result_decode_error(&reply, error);
    else if (ok && result_map)
        ok = export_reply(client, query, &reply, result_map, result, error);
    voltex__buffer_free(&query->reply_body);
    return ok;
}

bool voltex__query_sync(voltex_client *client, double deadline, error_info *error)
{
    // This wait orders session.sync after the last chunk of each clip.
    voltex__os_lock(&client->lock);
    uint64_t upload_count = client->outgoing.committed_upload_count;
    bool ok = true;
    while (ok && client->finished_upload_count < upload_count)
        ok = wait_for_progress(client, deadline, error);
    voltex__os_unlock(&client->lock);
    pending_query query = {.method = msg_get_method(OP_SESSION_SYNC)};
    return ok && execute_query(client, &query, deadline, NULL, NULL, error);
}

static bool check_client(const voltex_client *client, error_info *error)
{
    if (!client)
        set_error(error, ERROR_CODE_DISCONNECTED, "the client is null");
    return client != NULL;
}

bool voltex_sync(voltex_client *client, double timeout, voltex_error *error)
{
    error_info cause;
    voltex_commit(client);
    return (check_client(client, &cause) &&
            voltex__query_sync(client, voltex__os_get_seconds() + timeout, &cause)) ||
           voltex__result_export_error(error, __func__, msg_get_method(OP_SESSION_SYNC), &cause);
}

static bool prepare_query(voltex_client *client, const client_command *request,
                          pending_query *query, error_info *error)
{
    voltex__os_lock(&client->lock);
    query->schedule = voltex__schedule_take(client);
    if (query->method->params->ref_mask)
        voltex__client_commit(client);
    voltex__os_unlock(&client->lock);
    voltex__os_wake_all(&client->writer_wake);
    return voltex__command_validate(request, error) &&
           voltex__validate_time(query->schedule.timing, query->schedule.time, error);
}

// The timeout of a scheduled query starts at its due time.
static double get_seconds_until_due(voltex_client *client, command_schedule schedule)
{
    double seconds =
        schedule.timing == MSG_AT ? schedule.time - voltex_clock(client) : schedule.time;
    return MAX(seconds, 0);
}

bool voltex__query_run(voltex_client *client, const client_command *request,
                       const struct_map *result_map, void *result, voltex_error *error)
{
    error_info cause;
    pending_query query = {.method = command_get_method(request), .params = request->params};
    if (!result) {
        set_error(&cause, ERROR_CODE_PARAMS, "\"result\" is null");
        return voltex__result_export_error(error, request->function_name, query.method, &cause);
    }
    memset(result, 0, result_map->size);
    if (check_client(client, &cause) && prepare_query(client, request, &query, &cause)) {
        double deadline = voltex__os_get_seconds() + get_seconds_until_due(client, query.schedule) +
                          client->timeout;
        if (execute_query(client, &query, deadline, result_map, result, &cause))
            return true;
    }
    return voltex__result_export_error(error, request->function_name, query.method, &cause);
}
