// The members of a protocol_session, and the interface of its codecs. Private to ipc/. The session
// owns everything that it points to, apart from the codec. Event loop thread only.
#ifndef VOLTEX_IPC_PROTOCOL_STATE_H
#define VOLTEX_IPC_PROTOCOL_STATE_H

#include "ipc/protocol_session.h"
#include "protocol/json/json_multiline.h"

typedef struct batch_reply batch_reply;

// A request that has not been replied to. Control holds it as the request's reply token.
typedef struct pending_reply {
    struct pending_reply *prev;
    struct pending_reply *next;
    uint32_t request_number; // binary only
    batch_reply *batch;      // JSON only; nullptr unless the request is part of a batch
    char id[];               // JSON only; the request's id as JSON text
} pending_reply;

typedef struct protocol_codec {
    // Executes the complete messages at the start of `data`, whose first `scanned_size` bytes were
    // also passed to the previous call. Returns the number of bytes consumed.
    size_t (*receive)(protocol_session *session, const uint8_t *data, size_t size,
                      size_t scanned_size);
    // Handles the incomplete message that session->input holds at the end of the input.
    void (*end_input)(protocol_session *session);
    // Encodes `error` unless it is nullptr, and otherwise `result`.
    bool (*encode_reply)(protocol_session *session, const pending_reply *reply,
                         const msg_method *method, const void *result, const error_info *error);
    bool (*encode_notification)(protocol_session *session, const msg_method *method,
                                const void *params);
    // Frees the codec's members of the session.
    void (*release)(protocol_session *session);
} protocol_codec;

extern const protocol_codec json_codec;
extern const protocol_codec binary_codec;

struct protocol_session {
    session_state *control_session;
    transport_callbacks transport;
    const protocol_codec *codec; // nullptr until the first byte arrives
    bool is_aborted;             // no further input is decoded
    byte_buffer input;           // an incomplete message
    byte_buffer output;
    pending_reply *pending_replies;
    uint64_t line_number; // of the current JSON line; 0 on a binary connection

    // The JSON codec's members.
    batch_reply *batch_replies;
    bool is_skipping_line; // the current line exceeds the size limit
    json_multiline multiline;
    bool has_reported_multiline; // later multi-line values are skipped without another error

    // The binary codec's members.
    bool has_magic;
    bool has_hello;
    msg_arena arena;
};

#endif
