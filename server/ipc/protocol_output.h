// Sends a session's replies, errors and notifications through its codec, and tracks the requests
// that still need a reply. Private to ipc/. The session owns each pending_reply. Event loop thread
// only.
#ifndef VOLTEX_IPC_PROTOCOL_OUTPUT_H
#define VOLTEX_IPC_PROTOCOL_OUTPUT_H

#include "ipc/protocol_state.h"

// Returns the callbacks through which control sends to `session`.
session_callbacks protocol_output_make_callbacks(protocol_session *session);

// Returns a zeroed entry with `id_size` bytes for its id. Sending the reply frees the entry.
pending_reply *protocol_output_add_pending_reply(protocol_session *session, size_t id_size);
void protocol_output_discard_pending_replies(protocol_session *session);

// Rejects the current message with an error reply, or with an `error` notification if `reply` is
// nullptr. `method` is nullptr if it is unknown.
void protocol_output_reject(protocol_session *session, pending_reply *reply,
                            const msg_method *method, const error_info *error);

// Rejects the current message, and stops decoding the session's input.
void protocol_output_abort(protocol_session *session, pending_reply *reply,
                           const error_info *error);

#endif
