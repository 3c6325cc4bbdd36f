// An unsolicited message from the mixer thread to the control thread, such as that a voice has
// finished. Each event is embedded in the object that it concerns, so sending it allocates nothing.
#ifndef VOLTEX_ENGINE_CORE_MIXER_EVENT_H
#define VOLTEX_ENGINE_CORE_MIXER_EVENT_H

#include "base/mpsc_queue.h"

typedef struct audio_engine audio_engine;

typedef struct mixer_event {
    mpsc_node node;
    // Called on the control thread, in the order in which the events were pushed.
    void (*on_dispatch)(audio_engine *engine, struct mixer_event *event);
} mixer_event;

#endif
