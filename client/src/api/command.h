// Adds commands to the open batch, for the public functions. The caller owns each client_command
// and its parameters. Any thread may call.
#ifndef VOLTEX_API_COMMAND_H
#define VOLTEX_API_COMMAND_H

#include "core/client_state.h"

typedef struct client_command {
    const char *function_name; // of the public function, for errors
    uint16_t opcode;
    void *params;
    msg_ref *created; // the member of `params` that receives a new id, or NULL
} client_command;

static inline const msg_method *command_get_method(const client_command *command)
{
    return voltex__msg_methods_by_opcode[command->opcode];
}

// Adds `command` to the open batch, or queues an error notification. Returns the new object's id,
// or else 0.
uint64_t voltex__command_send(voltex_client *client, const client_command *command);

// Returns the id of the handle for `name`, or 0 after queuing an error notification. The `*.find`
// command is validated but not sent, so the thread's schedule remains for its next command.
uint64_t voltex__command_find_name(voltex_client *client, const client_command *command,
                                   const char *name);

// The fast path of per-frame calls. Reserves `size` bytes in the open batch for the caller to fill
// with a frame, and holds the lock until command_end_frame. Returns NULL, without the lock, if the
// caller must use voltex__command_send instead.
static inline uint8_t *command_begin_frame(voltex_client *client, size_t size)
{
    if (!client)
        return NULL;
    voltex__os_lock(&client->lock);
    byte_buffer *batch = &client->outgoing.open_batch; // empty in a closed client
    if (batch->size == 0 || size > batch->capacity - batch->size || client->schedule_count > 0 ||
        send_queue_get_size(&client->outgoing) + size > SEND_QUEUE_MAX_BYTES) {
        voltex__os_unlock(&client->lock);
        return NULL;
    }
    uint8_t *frame = batch->data + batch->size;
    batch->size += size;
    return frame;
}

static inline void command_end_frame(voltex_client *client)
{
    voltex__os_unlock(&client->lock);
}

// The stages of voltex__command_send, for callers that add their own. voltex__command_append and
// voltex__command_reject require the client's lock.
bool voltex__command_validate(const client_command *command, error_info *error);
bool voltex__command_append(voltex_client *client, const client_command *command,
                            command_schedule schedule);
void voltex__command_reject(voltex_client *client, const client_command *command,
                            const error_info *error);

#endif
