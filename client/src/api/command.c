#include "api/command.h"

#include "api/schedule.h"
#include "protocol/validate.h"

bool voltex__command_validate(const client_command *command, error_info *error)
{
    if (command->created)
        command->created->id = 1; // The real id is allocated under the lock.
    return voltex__validate_record(command_get_method(command)->params, command->params, error);
}

void voltex__command_reject(voltex_client *client, const client_command *command,
                            const error_info *error)
{
    // In a closed client every handle is null, so an error for each call would be redundant.
    if (client->is_open)
        voltex__notification_queue_push_error(&client->notifications, command->function_name,
                                              command_get_method(command), error);
}

// An undroppable command (a stop or an unload) that does not fit closes the connection, which ends
// the whole scene.
static void reject_for_overflow(voltex_client *client, const client_command *command)
{
    if (command_get_method(command)->is_undroppable) {
        voltex__client_close_with_error(client, ERROR_CODE_LIMIT,
                                        "the send queue overflowed; the daemon is not reading");
    } else if (!client->is_overflow_reported) {
        error_info error;
        set_error(
            &error, ERROR_CODE_LIMIT,
            "more than %d MiB of calls are uncommitted or unread by the daemon; all but stops "
            "and unloads are dropped until the send queue drains",
            SEND_QUEUE_MAX_BYTES / (1024 * 1024));
        voltex__command_reject(client, command, &error);
        client->is_overflow_reported = true;
    }
}

static push_stream make_push_stream(const voltex_client *client, const msg_voice_open *params)
{
    const msg_voice_open *defaults = msg_get_method(OP_VOICE_OPEN)->params->defaults;
    double seconds = (params->present & MSG_VOICE_OPEN_BUFFER ? params : defaults)->buffer;
    size_t sample_size = params->format == MSG_SAMPLE_FORMAT_S16 ? sizeof(int16_t) : sizeof(float);
    return (push_stream){.frame_size = (uint32_t)(sample_size * (size_t)params->channels),
                         .writable_frames = (uint32_t)(seconds * (double)params->rate),
                         .connection_number = client->connection_count};
}

// Updates the status cache for a command that has been added to the batch.
static bool update_cache(voltex_client *client, const client_command *command, error_info *error)
{
    if (command->opcode == OP_CLIP_UNLOAD) {
        const msg_clip_unload *unload = command->params;
        voltex__status_cache_remove(&client->cache, MSG_OBJECT_CLIP, unload->clip.id);
    }
    if (!command->created)
        return true;
    msg_object_type object_type =
        voltex__msg_get_created_field(command_get_method(command))->object_type;
    if (!voltex__status_cache_add(&client->cache, object_type, command->created->id, error))
        return false;
    if (command->opcode == OP_VOICE_OPEN)
        voltex__status_cache_find(&client->cache, object_type, command->created->id)->stream =
            make_push_stream(client, command->params);
    return true;
}

bool voltex__command_append(voltex_client *client, const client_command *command,
                            command_schedule schedule)
{
    error_info error;
    if (!client->is_open)
        return false;
    if (schedule.timing != MSG_NOW &&
        !voltex__validate_time(schedule.timing, schedule.time, &error)) {
        voltex__command_reject(client, command, &error);
        return false;
    }
    if (command->created)
        command->created->id = ++client->last_id;

    const msg_method *method = command_get_method(command);
    voltex__name_table_expand_handles(&client->names, method->params, command->params);
    size_t limit = method->is_undroppable ? BINARY_MAX_FRAME : SEND_QUEUE_MAX_BYTES;
    size_t size_before = client->outgoing.open_batch.size;
    byte_buffer *batch = voltex__send_queue_get_batch(&client->outgoing);
    bool fits = batch &&
                voltex__binary_encode_request(batch, method, 0, schedule.timing, schedule.time,
                                              command->params) &&
                send_queue_get_size(&client->outgoing) <= limit;
    if (fits && update_cache(client, command, &error))
        return true;
    client->outgoing.open_batch.size = size_before;
    if (fits)
        voltex__command_reject(client, command, &error);
    else
        reject_for_overflow(client, command);
    return false;
}

uint64_t voltex__command_send(voltex_client *client, const client_command *command)
{
    if (!client)
        return 0;
    error_info error;
    bool is_valid = voltex__command_validate(command, &error);
    voltex__os_lock(&client->lock);
    command_schedule schedule = voltex__schedule_take(client);
    if (!is_valid)
        voltex__command_reject(client, command, &error);
    bool is_added = is_valid && voltex__command_append(client, command, schedule);
    voltex__os_unlock(&client->lock);
    return is_added && command->created ? command->created->id : 0;
}

uint64_t voltex__command_find_name(voltex_client *client, const client_command *command,
                                   const char *name)
{
    if (!client)
        return 0;
    error_info error;
    bool is_valid = voltex__command_validate(command, &error);
    msg_object_type object_type =
        voltex__msg_get_created_field(command_get_method(command))->object_type;
    voltex__os_lock(&client->lock);
    uint64_t id = is_valid && client->is_open
                      ? voltex__name_table_intern(&client->names, object_type, name, &error)
                      : 0;
    if (!id)
        voltex__command_reject(client, command, &error);
    voltex__os_unlock(&client->lock);
    return id;
}

void voltex_commit(voltex_client *client)
{
    if (!client)
        return;
    voltex__os_lock(&client->lock);
    voltex__client_commit(client);
    bool has_frames = client->outgoing.ready.size > 0;
    voltex__os_unlock(&client->lock);
    if (has_frames)
        voltex__os_wake_all(&client->writer_wake);
}
