// Control's state of a voice, from its play command until the mixer releases it. Event loop thread
// only.
#ifndef VOLTEX_CONTROL_MODEL_VOICE_H
#define VOLTEX_CONTROL_MODEL_VOICE_H

#include "control/core/command_context.h"
#include "engine/include/ramp.h"
#include "engine/include/voice_commands.h"

typedef struct occlusion_ray occlusion_ray;

struct voice_state {
    object_header header;
    mixer_voice *engine_voice;
    scene_state *scene;
    bus_state *bus;
    bus_state *strip; // nullptr until the voice has effects, sends or meters
    clip_state *clip; // of the last source binding
    source_binding *source_bindings;
    int64_t route_due_frame; // of the last timed change of bus
    int64_t start_due;
    // The frames at which the start, the earliest stop and the latest source changes take effect.
    int64_t start_frame;
    int64_t stop_frame; // INT64_MAX if no stop has been sent
    int64_t clip_change_frame;
    int64_t source_change_frame;
    uint32_t source_generation;
    bool is_looping;
    float min_distance;
    float max_distance;
    bool has_curve;
    bool is_paused; // by voice.pause
    bool is_finished;
    bool is_reported; // to its creator, under session.watch

    // Until this voice starts, its name still refers to the voice that it replaces.
    voice_state *predecessor;
    voice_state *successor;

    // For a voice that an event started.
    event_instance *instance;
    voice_state *next_layer;
    float layer_volume;

    // For occlusion.
    bool is_spatial;
    bool is_occludable;
    bool has_occlusion_result;
    bool is_position_suspended;
    ramp position[3];
    int64_t position_suspend_frame;
    float radius;
    float occlusion;
    float obstruction;
    occlusion_ray *ray; // while a worker thread is casting it

    voice_state *prev; // in the scene's list
    voice_state *next;
    voice_state *prev_reported; // in the creator's list
    voice_state *next_reported;
};

// The sets of fields in a voice's pending writes.
enum : uint64_t {
    FIELD_SET_VOICE_SETTINGS, // the MSG_VOICE_SETTINGS_* bits
    FIELD_SET_VOICE_PAUSE,
    FIELD_SET_EVENT_VALUE,
};

// Checks that the scene may have `count` more voices.
[[nodiscard]] bool voices_check_quota(command_context *context, size_t count);

// Either voice may be nullptr. Any existing link in that direction is removed.
void voice_link_successor(voice_state *predecessor, voice_state *successor);

// Creates a voice that waits for its settings and its start. Call voices_check_quota() first.
voice_state *voice_create(command_context *context, const msg_ref *ref);

static inline vec3 voice_get_position(const voice_state *self, int64_t frame)
{
    frame = self->is_position_suspended ? self->position_suspend_frame : frame;
    return (vec3){ramp_get_value(&self->position[0], frame),
                  ramp_get_value(&self->position[1], frame),
                  ramp_get_value(&self->position[2], frame)};
}

// Sends voice.finished, if `ref` has an id or a name.
void voice_notify_finished(const scene_state *scene, const session_state *creator, msg_ref ref,
                           finish_reason reason, int64_t frame);

msg_voice_status voice_make_status(const voice_state *self, const voice_report *report);

// Sends voice.state for the session's next voices, in round-robin order.
void voices_report_next(session_state *session);

#endif
