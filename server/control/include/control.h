// Control's interface to the transports and the application. Control stores the clients' scenes,
// names and schedule, and translates their commands into mixer commands. Event loop thread only.
#ifndef VOLTEX_CONTROL_INCLUDE_CONTROL_H
#define VOLTEX_CONTROL_INCLUDE_CONTROL_H

#include "base/credentials.h"
#include "engine/include/engine.h"
#include "protocol/message.h"

#include <uv.h>

typedef struct control_context control_context;
typedef struct session_state session_state;

// The operations that control needs from live output. An offline render has no device.
typedef struct control_device {
    void *user;
    uint64_t (*get_underrun_count)(void *user);
    // The list is valid until the next call.
    bool (*list_devices)(void *user, msg_device_list_result *devices, error_info *error);
    bool (*select_device)(void *user, const char *name, error_info *error);
    void (*suspend)(void *user);
    bool (*resume)(void *user, error_info *error);
    // These two are called only while control is idle. The first requests a call of
    // control_process_completions(), and the second reopens the device.
    void (*request_processing)(void *user);
    void (*exit_idle)(void *user);
} control_device;

control_context *control_create(uv_loop_t *loop, audio_engine *engine,
                                const control_device *device);

// Fades out and closes the persistent scenes. Every session must be closed.
void control_close_scenes(control_context *self);

// Every session must be closed and the mixer thread stopped. Control runs the engine itself until
// the mixer has released everything. The event loop must run to completion afterwards.
void control_destroy(control_context *self);

// Processes the mixer's events and completed commands, and then flushes. Call it whenever
// engine_render() returns true.
void control_process_completions(control_context *self);

// Runs the scheduled commands that are nearly due, and submits all mixer commands since the last
// flush. The mixer applies them in one block.
void control_flush(control_context *self);

// Returns whether the output has been silent for `seconds`, and no work is pending or scheduled.
bool control_is_idle(const control_context *self, double seconds);

// Call this after stopping the mixer thread. Control then answers queries and advances the clock
// itself, and calls the device's `exit_idle` once there is something to mix.
void control_enter_idle(control_context *self);

// `name` is nullptr if there is no device.
void control_notify_device_change(control_context *self, const char *name);

// Returns whether the mixer's queue is backed up. Transports should then stop reading until
// control_process_completions() clears the condition.
bool control_is_congested(const control_context *self);
bool control_has_scheduled_commands(const control_context *self);

// For an offline render. The first runs the event loop until all loads have ended. The second also
// waits until every stream has enough samples for the next block.
void control_finish_loads(control_context *self);
void control_fill_streams(control_context *self);

// Identifies a command to its transport, which defines both values.
typedef struct request_origin {
    void *reply_token; // nullptr if the command needs no reply
    uint64_t line;     // the script line, for error messages
} request_origin;

// The transport's callbacks. Each reply token gets one result or one error, unless the session
// closes first.
typedef struct session_callbacks {
    void *user;
    void (*send_result)(void *user, void *reply_token, const msg_method *method,
                        const void *result);
    void (*send_error)(void *user, request_origin origin, const msg_method *method,
                       const error_info *error);
    void (*send_notification)(void *user, const msg_method *method, const void *params);
} session_callbacks;

session_state *session_open(control_context *self, peer_credentials *credentials,
                            const session_callbacks *callbacks);

// Sets the base of the session's relative paths. The default is the daemon's working directory.
void session_set_directory(session_state *self, const char *directory);

// Marks the session as JSON, which carries an effect's settings in a different field than the
// binary encoding does.
void session_use_json(session_state *self);

void session_execute(session_state *self, const msg_command *command, request_origin origin);

// Ends a batch. Its voices that wait for their clips start together.
void session_end_batch(session_state *self);

// Signals the end of the client's input, which fails its incomplete uploads.
void session_end_input(session_state *self);

// Replies that are pending are still sent afterwards.
void session_leave_all_scenes(session_state *self);

// The callbacks are not called again.
void session_close(session_state *self);

#endif
