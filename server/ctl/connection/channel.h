// A JSON-lines connection to the daemon. Only the main thread calls. Each channel has a reader
// thread, so that neither end blocks the other. A function takes ownership of each non-const cJSON
// argument, and the caller deletes each cJSON result.
#ifndef VOLTEX_CTL_CONNECTION_CHANNEL_H
#define VOLTEX_CTL_CONNECTION_CHANNEL_H

#include "ctl/support/value.h"
#include "platform/pipe.h"

typedef struct channel channel;

// Receives each message that is not the reply to channel_call(). The listener must not use the
// channel.
typedef void (*channel_listener)(void *user, const cJSON *message);

// Returns nullptr on failure. The error code is ERROR_CODE_DISCONNECTED if no daemon listens at
// `address`.
[[nodiscard]] channel *channel_open(const char *address, error_info *error);
channel *channel_adopt(daemon_pipe *pipe);
void channel_close(channel *self);
void channel_set_listener(channel *self, channel_listener listener, void *user);

// Makes a call fail with ERROR_CODE_TIMEOUT after `seconds`. The default, 0, waits indefinitely.
// After a timeout, calls fail immediately until the overdue reply arrives.
void channel_set_timeout(channel *self, double seconds);

[[nodiscard]] bool channel_write(channel *self, const void *line, size_t size, error_info *error);
[[nodiscard]] bool channel_send(channel *self, cJSON *message, error_info *error);

// Waits up to `seconds` for a message, and passes every received message to the listener.
[[nodiscard]] bool channel_poll(channel *self, double seconds, error_info *error);

// Both functions send a request and wait for its reply. `params` may be nullptr. channel_call()
// returns the result, or nullptr on failure. channel_execute() discards the result.
[[nodiscard]] cJSON *channel_call(channel *self, const char *method, cJSON *params,
                                  error_info *error);
bool channel_execute(channel *self, const char *method, cJSON *params, error_info *error);

// Copies "code" and "message" of the daemon's `error_object` to `error`. Returns false.
bool channel_convert_error(const cJSON *error_object, error_info *error);

#endif
