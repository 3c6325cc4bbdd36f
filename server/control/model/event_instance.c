#include "control/model/event_instance.h"

#include "control/model/event.h"
#include "control/model/voice.h"
#include "dsp/curve.h"
#include "protocol/support/macros.h"

#include <stdlib.h>
#include <utlist.h>

void instance_join_event(event_instance *self, event_state *event)
{
    self->event = event;
    self->is_counted = true;
    DL_APPEND(event->instances, self);
    event->instance_count++;
    event->scene->counted_instance_count++;
}

static void stop_counting(event_instance *self)
{
    if (self->is_counted) {
        self->event->instance_count--;
        self->event->scene->counted_instance_count--;
    }
    self->is_counted = false;
}

static void stop_counting_if_stopping(event_instance *self)
{
    const voice_state *layer = self->layers;
    while (layer && layer->stop_frame != INT64_MAX)
        layer = layer->next_layer;
    if (!layer)
        stop_counting(self);
}

void voice_mark_stopping(voice_state *self, int64_t frame)
{
    self->stop_frame = MIN(self->stop_frame, frame);
    if (self->instance)
        stop_counting_if_stopping(self->instance);
}

void instance_detach(event_instance *self)
{
    if (!self->event)
        return;
    stop_counting(self);
    DL_DELETE(self->event->instances, self);
    self->event = nullptr;
}

static float interpolate_factor(const msg_value_point *points, size_t count, float value)
{
    return count
               ? curve_interpolate(CURVE_VIEW(msg_value_point, value, factor, points, count), value)
               : 1;
}

void instance_send_factors(const event_instance *self, int64_t due, int64_t fade_frames)
{
    if (!self->event)
        return;
    audio_engine *engine = self->event->scene->control->engine;
    const msg_event_settings *event_settings = &event_get_params(self->event)->event_settings;
    float volume =
        self->volume * interpolate_factor(event_settings->volume_curve.items,
                                          event_settings->volume_curve.count, self->value);
    float pitch = self->pitch * interpolate_factor(event_settings->pitch_curve.items,
                                                   event_settings->pitch_curve.count, self->value);
    engine_prepare_pitch_factor(engine, pitch);
    for (const voice_state *voice = self->layers; voice; voice = voice->next_layer) {
        voice_command *command = engine_add_voice_command(
            engine, due, (voice_target){.voice = voice->engine_voice}, VOICE_SET);
        command->fade_frames = fade_frames;
        voice_command_set(command, VALUE_VOLUME_FACTOR, volume * voice->layer_volume);
        voice_command_set(command, VALUE_PITCH_FACTOR, pitch);
    }
}

voice_state *instance_remove_layer(voice_state *voice)
{
    event_instance *self = voice->instance;
    voice->instance = nullptr;
    LL_DELETE2(self->layers, voice, next_layer);
    stop_counting_if_stopping(self);
    if (self->layers)
        return self->layers;
    instance_detach(self);
    free(self);
    return nullptr;
}
