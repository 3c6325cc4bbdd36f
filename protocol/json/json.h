// Converts JSON-RPC 2.0 lines to and from the structs that the binary codec uses. The caller owns
// each json_line and output buffer. cJSON stores its last error in a global, so only one thread may
// parse; any thread may encode.
#ifndef VOLTEX_PROTOCOL_JSON_JSON_H
#define VOLTEX_PROTOCOL_JSON_JSON_H

#include "protocol/message.h"
#include "protocol/support/buffer.h"
#include "protocol/support/error.h"

// A parsed line: one request or a batch of requests.
typedef struct json_line json_line;

// `text` needs no NUL terminator and is not retained. Returns nullptr on failure.
[[nodiscard]] json_line *json_parse(const char *text, size_t size, error_info *error);
void json_free(json_line *line);

bool json_is_batch(const json_line *line);
bool json_has_next(const json_line *line);

// Decodes and validates the next request into `command`, whose strings and lists are valid until
// json_free(). Two outputs are set on failure too: command->method, which is nullptr for an unknown
// method, and `id`, which is the request's id as JSON text or nullptr if the request has none. `id`
// is valid until the next call.
[[nodiscard]] bool json_decode_next_command(json_line *line, msg_command *command, const char **id,
                                            error_info *error);

// Each encoder appends one JSON object to `output`, with no newline. If memory runs out, it appends
// nothing and returns false. `id` is JSON text, or nullptr for null. `result` may be nullptr.
bool json_encode_result(byte_buffer *output, const char *id, const msg_method *method,
                        const void *result);
bool json_encode_error(byte_buffer *output, const char *id, const error_info *error);
bool json_encode_request(byte_buffer *output, const msg_method *method, msg_timing timing,
                         double time, const void *params);
bool json_encode_notification(byte_buffer *output, const msg_method *method, const void *params);

#endif
