// The instances of events. An instance is freed with its last layer. Event loop thread only.
#ifndef VOLTEX_CONTROL_MODEL_EVENT_INSTANCE_H
#define VOLTEX_CONTROL_MODEL_EVENT_INSTANCE_H

#include "control/core/types.h"

#include <stdint.h>

// One trigger of an event. Its voices are its layers.
struct event_instance {
    event_state *event; // nullptr once the event is destroyed
    bool is_counted;    // against the event's instance limit
    float value;
    float volume; // the random factors
    float pitch;
    voice_state *layers; // the first layer has the instance's name
    event_instance *prev;
    event_instance *next;
};

// Adds the instance to `event`, and counts it against the limit.
void instance_join_event(event_instance *self, event_state *event);

// Sends the instance's volume and pitch factors to its voices.
void instance_send_factors(const event_instance *self, int64_t due, int64_t fade_frames);

// Records that a stop was sent for the voice. Once all its layers are stopping, an instance no
// longer counts against its event's limit.
void voice_mark_stopping(voice_state *self, int64_t frame);

// Removes a finished layer. Returns the new first layer, or frees the instance and returns nullptr.
voice_state *instance_remove_layer(voice_state *voice);

// Removes the instance from its event. Its voices play on.
void instance_detach(event_instance *self);

#endif
