// The binary encoding that docs/protocol.md specifies. A decoded message points into its frame and
// its arena, and is valid while both are. The codec has no state, so any thread may call.
#ifndef VOLTEX_PROTOCOL_BINARY_H
#define VOLTEX_PROTOCOL_BINARY_H

#include "protocol/message.h"
#include "protocol/support/buffer.h"
#include "protocol/support/error.h"

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "The codec copies numbers as they are, which needs a little-endian machine."
#endif

// A client sends these bytes first. The daemon does not send them back.
#define BINARY_MAGIC "\x89VTX"

enum {
    BINARY_MAGIC_SIZE = 4,
    BINARY_MAX_FRAME = 16 * 1024 * 1024,
    BINARY_OP_BATCH = 0, // its body is a sequence of complete frames
    BINARY_FLAG_AT = 1,
    BINARY_FLAG_AFTER = 2
};

// The start of every frame.
typedef struct binary_header {
    uint32_t size; // including the header
    uint16_t opcode;
    uint16_t flags;
    uint32_t request;
} binary_header;

typedef struct binary_frame {
    uint16_t opcode;
    uint16_t flags;
    uint32_t request;
    const uint8_t *body;
    size_t body_size;
    size_t size; // including the header
} binary_frame;

typedef enum binary_parse_result {
    BINARY_COMPLETE,
    BINARY_PARTIAL,
    BINARY_INVALID // the length is out of range, so no later frame can be found
} binary_parse_result;

// Parses the header of the frame at the start of `data`.
binary_parse_result voltex__binary_parse_frame(const uint8_t *data, size_t size,
                                               binary_frame *frame, error_info *error);

// Decodes and validates a command, with defaults for its absent fields. Even on failure it sets
// `command->request`, and `command->method`, which is NULL for an unknown opcode.
bool voltex__binary_decode_command(const binary_frame *frame, msg_command *command,
                                   msg_arena *arena, error_info *error);

// Decodes a result or a notification, and skips any fields that a newer daemon has added.
bool voltex__binary_decode_reply(const binary_frame *frame, const msg_type *type, void *record,
                                 msg_arena *arena, error_info *error);

// Each encoder appends one frame to `output`, without validation. It returns false and appends
// nothing when memory runs out or the frame would exceed BINARY_MAX_FRAME.
bool voltex__binary_encode_command(byte_buffer *output, const msg_command *command);
bool voltex__binary_encode_request(byte_buffer *output, const msg_method *method, uint32_t request,
                                   msg_timing timing, double time, const void *params);
bool voltex__binary_encode_notification(byte_buffer *output, const msg_method *method,
                                        const void *params);

// `result` may be NULL.
bool voltex__binary_encode_result(byte_buffer *output, uint32_t request, const msg_method *method,
                                  const void *result);

// Encodes an `error` frame: the reply to `request`, or a notification if `request` is 0. `method`
// may be NULL.
bool voltex__binary_encode_error(byte_buffer *output, uint32_t request, const msg_method *method,
                                 const error_info *error);

#endif
