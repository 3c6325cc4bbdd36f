#include "ipc/protocol_session.h"

#include "base/memory.h"
#include "ipc/protocol_output.h"
#include "ipc/protocol_state.h"
#include "protocol/binary.h"

#include <stdlib.h>

// An input buffer that a large message has grown beyond this capacity is freed once it is empty.
static constexpr size_t MAX_RETAINED_INPUT_BYTES = 1 << 20;

protocol_session *protocol_session_open(control_context *control, peer_credentials *credentials,
                                        const transport_callbacks *transport)
{
    protocol_session *self = memory_allocate(1, sizeof *self);
    self->transport = *transport;
    session_callbacks callbacks = protocol_output_make_callbacks(self);
    self->control_session = session_open(control, credentials, &callbacks);
    return self;
}

void protocol_session_close(protocol_session *self)
{
    session_close(self->control_session);
    protocol_output_discard_pending_replies(self);
    if (self->codec)
        self->codec->release(self);
    voltex__buffer_free(&self->input);
    voltex__buffer_free(&self->output);
    free(self);
}

session_state *protocol_session_get_control_session(const protocol_session *self)
{
    return self->control_session;
}

static void select_codec(protocol_session *self, uint8_t first_byte)
{
    if (first_byte == (uint8_t)BINARY_MAGIC[0]) {
        self->codec = &binary_codec;
    } else {
        self->codec = &json_codec;
        session_use_json(self->control_session);
    }
}

static void buffer_input(protocol_session *self, const uint8_t *data, size_t size)
{
    if (voltex__buffer_append(&self->input, data, size))
        return;
    error_info error;
    set_error(&error, ERROR_CODE_LIMIT, "out of memory for a message of %zu bytes or more",
              self->input.size + size);
    protocol_output_abort(self, nullptr, &error);
}

bool protocol_session_receive(protocol_session *self, const uint8_t *data, size_t size)
{
    if (size == 0 || self->is_aborted)
        return !self->is_aborted;
    if (!self->codec)
        select_codec(self, data[0]);

    byte_buffer *input = &self->input;
    size_t scanned_size = input->size;
    if (scanned_size == 0) {
        size_t consumed_size = self->codec->receive(self, data, size, 0);
        buffer_input(self, data + consumed_size, size - consumed_size);
        return !self->is_aborted;
    }
    buffer_input(self, data, size);
    if (!self->is_aborted)
        voltex__buffer_consume(input,
                               self->codec->receive(self, input->data, input->size, scanned_size));
    if (input->size == 0 && input->capacity > MAX_RETAINED_INPUT_BYTES)
        voltex__buffer_free(input);
    return !self->is_aborted;
}

void protocol_session_end_input(protocol_session *self)
{
    if (self->input.size && !self->is_aborted)
        self->codec->end_input(self);
    voltex__buffer_free(&self->input);
    session_end_input(self->control_session);
}

bool protocol_session_has_pending_replies(const protocol_session *self)
{
    return self->pending_replies != nullptr;
}

byte_buffer *protocol_session_get_output(protocol_session *self)
{
    return &self->output;
}
