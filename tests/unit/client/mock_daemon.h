// An in-memory daemon that replaces the client library's pipe. It records a transcript of the
// commands that it receives, and replies to each request. One test at a time may use it.
#ifndef VOLTEX_TESTS_UNIT_CLIENT_MOCK_DAEMON_H
#define VOLTEX_TESTS_UNIT_CLIENT_MOCK_DAEMON_H

#include "protocol/message.h"
#include "protocol/support/buffer.h"
#include "protocol/support/error.h"

#include <voltex/voltex.h>

// The fixture: mock_set_up connects mock_client, and mock_tear_down disconnects it.
extern voltex_client *mock_client;
void mock_set_up(void);
void mock_tear_down(void);

// Syncs, and then returns and clears the transcript. A command is `method{params}`, with ' for ",
// followed by any `@time` or `+time`. A batch is in brackets. A run of clip.append commands is one
// `~`, and an empty clip.append is `!`.
const char *mock_take_transcript(void);

// Returns the bytes of every clip.append so far. The caller must sync first.
msg_bytes mock_get_uploaded_bytes(void);

// Each sets the reply to later requests with `opcode`. The mock keeps the pointer.
void mock_set_result(uint16_t opcode, const void *result);
void mock_set_error(uint16_t opcode, const error_info *error);

void mock_notify(uint16_t opcode, const void *params);
void mock_send(const void *data, size_t size);

// A stalled mock stops reading, like a suspended daemon, which blocks the writer thread.
void mock_set_stalled(bool is_stalled);
void mock_wait_for_blocked_writer(void);

// Waits until the writer thread has taken every committed frame.
void mock_wait_for_empty_send_queue(void);

// mock_disconnect simulates a crash. mock_accept_connections ends it, and clears the transcript.
void mock_disconnect(void);
void mock_accept_connections(void);

// Waits for the next notification, and fails the test unless it has `type`.
voltex_notification mock_expect_notification(voltex_notification_type type);
void mock_expect_error(int code, const char *message_start);
void mock_expect_no_notification(void);

#endif
