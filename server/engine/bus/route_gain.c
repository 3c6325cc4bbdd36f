#include "engine/bus/route_gain.h"

#include "engine/core/mixer_context.h"

#include <math.h>

// A smaller difference between the gains of two blocks is rounding error.
static constexpr float MIN_STEP = 1e-4F;

// Moves the constant factor into the envelope, which is created if there is none.
static void expand_to_envelope(route_gain *self, mixer_context *mixer)
{
    float *envelope = mixer->gain_envelope.planes[0];
    for (uint32_t frame = 0; frame < mixer->config.block_frames; frame++)
        envelope[frame] = self->envelope ? envelope[frame] * self->factor : self->factor;
    mixer->gain_envelope.filled_frames = mixer->config.block_frames;
    *self = (route_gain){.factor = 1, .envelope = envelope};
}

void route_gain_multiply(route_gain *self, mixer_context *mixer, const fader *gain)
{
    if (fader_is_constant_at(gain, fader_get_target(gain), mixer->block_start)) {
        self->factor *= fader_get_target(gain);
        return;
    }
    expand_to_envelope(self, mixer);
    block_buffer_scale(&mixer->gain_envelope, mixer, gain);
}

// Moving a bus changes the set of bypassed buses at once. This turns that step into a ramp.
static void smooth_step(route_gain *self, mixer_context *mixer, float end_gain,
                        route_gain_history *history)
{
    float start_gain = self->factor * (self->envelope ? self->envelope[0] : 1);
    bool is_continuous = history->end_frame && history->end_frame == mixer->block_start;
    float increment = is_continuous ? history->end_gain - start_gain : 0;
    if (fabsf(increment) > MIN_STEP) {
        history->correction = ramp_make_constant(
            ramp_get_value(&history->correction, mixer->block_start) + increment);
        ramp_set_target(&history->correction, mixer->block_start, 0, mixer->crossfade_frames);
    }
    history->end_frame = mixer->now;
    history->end_gain = end_gain;
    if (history->correction.end <= mixer->block_start)
        return;
    expand_to_envelope(self, mixer);
    for (uint32_t frame = 0; frame < mixer->config.block_frames; frame++)
        self->envelope[frame] += ramp_get_value(&history->correction, mixer->block_start + frame);
}

route_gain route_gain_compute_bypassed(mixer_context *mixer, const mixer_bus *from,
                                       const mixer_bus *to, route_gain_history *history)
{
    route_gain gain = ROUTE_GAIN_UNITY;
    float end_gain = 1;
    if (from->is_voice_bus) {
        route_gain_multiply(&gain, mixer, &from->parent->voices_gain);
        end_gain = fader_get_value(&from->parent->voices_gain, mixer->now);
    }
    for (const mixer_bus *ancestor = from->parent; ancestor && !bus_contains(ancestor, to);
         ancestor = ancestor->parent) {
        route_gain_multiply(&gain, mixer, &ancestor->volume);
        end_gain *= fader_get_value(&ancestor->volume, mixer->now);
    }
    smooth_step(&gain, mixer, end_gain, history);
    return gain;
}

static const block_buffer *apply_envelope(const float *envelope, mixer_context *mixer,
                                          const block_buffer *source)
{
    block_buffer *scaled = &mixer->scaled_block;
    scaled->channels = source->channels;
    scaled->filled_frames = mixer->config.block_frames;
    for (uint32_t channel = 0; channel < source->channels; channel++) {
        const float *restrict input = source->planes[channel];
        float *restrict output = scaled->planes[channel];
        for (uint32_t frame = 0; frame < scaled->filled_frames; frame++)
            output[frame] = input[frame] * envelope[frame];
    }
    return scaled;
}

void route_gain_mix(route_gain self, mixer_context *mixer, const block_buffer *source,
                    const fader *gain, block_buffer *destination)
{
    if (self.envelope && source->filled_frames)
        source = apply_envelope(self.envelope, mixer, source);
    block_buffer_mix_into(source, mixer, destination, gain, self.factor);
}

const float *const *route_gain_scale(route_gain self, mixer_context *mixer,
                                     const block_buffer *source)
{
    if (self.envelope || self.factor != 1) {
        expand_to_envelope(&self, mixer);
        source = apply_envelope(self.envelope, mixer, source);
    }
    return (const float *const *)source->planes;
}
