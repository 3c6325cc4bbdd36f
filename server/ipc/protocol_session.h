// The protocol state of one connection, independent of its transport: decodes input bytes into
// commands for control, and encodes replies and notifications into output bytes. The first input
// byte selects JSON lines or binary frames. The transport owns the session. Event loop thread only.
#ifndef VOLTEX_IPC_PROTOCOL_SESSION_H
#define VOLTEX_IPC_PROTOCOL_SESSION_H

#include "control/include/control.h"
#include "protocol/support/buffer.h"

typedef struct protocol_session protocol_session;

typedef struct transport_callbacks {
    void *user;
    // Called when protocol_session_get_output() has new bytes.
    void (*on_output)(void *user);
    // Optional. Called for each rejected command with its line number, instead of sending an
    // `error` notification.
    void (*on_error)(void *user, uint64_t line_number, const error_info *error);
    // Omits the unsolicited voice.finished and clip.loaded notifications, for a script's output.
    bool suppresses_notifications;
    // Optional. Called after each JSON line has been executed.
    void (*on_line_executed)(void *user);
    // Optional. Called with each valid JSON command, before it is executed or scheduled.
    void (*on_command)(void *user, const msg_command *command);
} transport_callbacks;

protocol_session *protocol_session_open(control_context *control, peer_credentials *credentials,
                                        const transport_callbacks *transport);
void protocol_session_close(protocol_session *self);
session_state *protocol_session_get_control_session(const protocol_session *self);

// Executes every complete message received so far, and buffers the remaining bytes. The caller then
// calls control_flush(). If the stream cannot be decoded any further, sends an error and returns
// false; the caller then ends the input.
bool protocol_session_receive(protocol_session *self, const uint8_t *data, size_t size);

// Handles the end of the input. The last JSON line needs no line terminator.
void protocol_session_end_input(protocol_session *self);

bool protocol_session_has_pending_replies(const protocol_session *self);

// Returns the bytes to send. The transport removes them from the buffer.
byte_buffer *protocol_session_get_output(protocol_session *self);

#endif
