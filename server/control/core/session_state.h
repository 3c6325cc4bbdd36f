// The state of one client, or of a bank's internal session. A session is reference-counted, because
// its commands and objects can outlive its connection. Event loop thread only.
#ifndef VOLTEX_CONTROL_CORE_SESSION_STATE_H
#define VOLTEX_CONTROL_CORE_SESSION_STATE_H

#include "control/core/types.h"
#include "control/include/control.h"

constexpr int SESSION_MAX_SCENES = 256;

struct session_state {
    control_context *control;
    session_callbacks callbacks; // all nullptr once the session is closed
    peer_credentials *credentials;
    char *directory; // the base of relative paths, or nullptr
    bool uses_json;
    bool is_internal; // a bank's session, which is not a member of its scene
    size_t reference_count;
    uint64_t serial;
    uint64_t highest_id; // ids only increase, so an unknown id below this is a removed object

    bool is_replay;            // its commands are a recording
    bool is_reading_recording; // the recording's input has not ended
    int64_t frames_ahead;      // from recording.ahead, for the next command
    msg_recording_lag lag;     // from recording.lag, for the next command

    // The token bucket of context_consume_rate_limit().
    int64_t used_visit_tokens;
    int64_t token_refill_frame;

    scene_state *current_scene;
    scene_state *joined_scenes[SESSION_MAX_SCENES]; // its private scene first
    size_t joined_count;
    scene_state *observed_scene; // one of `joined_scenes`, or nullptr

    voice_state *voices;                  // its voices that have a ref, in the order of reporting
    clip_state *loading_clips;            // oldest first
    struct async_request *async_requests; // oldest first
    uint64_t next_request_serial;
    struct sync_barrier *barriers;
    status_timer *status_timer;
    session_state *prev; // in the list of open sessions
    session_state *next;
};

// Returns a session that has one reference and is in no scene.
session_state *session_create(control_context *control, peer_credentials *credentials,
                              const session_callbacks *callbacks);
session_state *session_retain(session_state *self);
void session_release(session_state *self);

void session_notify(const session_state *self, uint16_t opcode, const void *params);

// Returns the index of `scene` in `joined_scenes`, or `joined_count` if it is not there.
size_t session_find_scene_index(const session_state *self, const scene_state *scene);
bool session_is_member(const session_state *self, const scene_state *scene);

#endif
