// Events: named definitions of how to play clips, which a game triggers without knowing the clips.
// The scene owns its events. Event loop thread only.
#ifndef VOLTEX_CONTROL_MODEL_EVENT_H
#define VOLTEX_CONTROL_MODEL_EVENT_H

#include "control/core/command_context.h"

typedef struct event_subscription event_subscription;

// A deep copy of the event.create command.
typedef struct event_definition {
    msg_event_create params;
    msg_arena arena; // holds the strings and lists of `params`
} event_definition;

struct event_state {
    object_header header;
    scene_state *scene;
    event_definition *definition;
    uint64_t random_state;
    uint16_t *shuffle_order; // a permutation of the clip indices
    size_t next_index;
    int64_t cooldown_end_frame;
    event_instance *instances; // oldest first
    size_t instance_count;
    event_subscription *subscribers;
    bool is_stale; // used during a bank reload
    event_state *prev;
    event_state *next;
};

// Checks the rules that the schema cannot express, except that the clips and the bus exist.
[[nodiscard]] bool event_check(const msg_event_create *params, error_info *error);

[[nodiscard]] bool event_check_clips(command_context *context, const msg_event_create *params);

// Sets the context's error and returns nullptr if the scene's quota is exceeded.
event_state *event_create(command_context *context, const msg_event_create *params);

// Replaces the definition. Playing instances get the new curves.
void event_redefine(command_context *context, event_state *event, const msg_event_create *params);
void event_destroy(event_state *self);

static inline const msg_event_create *event_get_params(const event_state *self)
{
    return &self->definition->params;
}

// Returns the number of clips, and sets `*clips` to their list. A lone "clip" is stored in
// `single`.
size_t event_get_clips(const msg_event_settings *settings, msg_event_clip *single,
                       const msg_event_clip **clips);

[[nodiscard]] bool event_subscribe(command_context *context, event_state *event,
                                   const msg_ref *ref);
void event_unsubscribe(event_state *self, const session_state *subscriber);
size_t event_count_subscribers(const event_state *self);
void event_notify_triggered(const command_context *context, const event_state *triggered,
                            float value, bool is_played);

#endif
