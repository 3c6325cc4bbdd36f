// The analyzer effect, which stores the mean of the channels in a ring buffer. The caller of
// effect_capture_samples() computes the FFT, off the mixer thread.
#include "dsp/spectrum.h"
#include "effects/effect_type.h"
#include "protocol/support/macros.h"

#include <string.h>

typedef struct analyzer {
    float ring[SPECTRUM_MAX_SIZE];
    uint32_t write_index;
    uint32_t filled_frames; // number of frames in `ring` that hold input
    uint32_t size;
} analyzer;

static bool begin_change(void *state, effect_change *change, error_info *error)
{
    (void)state;
    const msg_analyzer_settings *settings = change->settings;
    return spectrum_check_size(settings->size, error);
}

static void apply_change(void *state, const effect_change *change, ramp_time ramp)
{
    (void)ramp;
    analyzer *self = state;
    const msg_analyzer_settings *settings = change->settings;
    if (settings->present & MSG_ANALYZER_SETTINGS_SIZE)
        self->size = (uint32_t)settings->size;
}

static void process(void *state, const effect_block *block)
{
    analyzer *self = state;
    const effect_format *format = block->format;
    for (uint32_t offset = 0; offset < format->block_frames;) {
        uint32_t frames = MIN(format->block_frames - offset, SPECTRUM_MAX_SIZE - self->write_index);
        mix_target mean = {self->ring + self->write_index, 1 / (float)format->channels, 0};
        memset(mean.samples, 0, frames * sizeof(float));
        for (uint32_t channel = 0; channel < format->channels; channel++)
            format->simd->mix_f32(block->planes[channel] + offset, frames, &mean, 1);
        self->write_index = (self->write_index + frames) % SPECTRUM_MAX_SIZE;
        offset += frames;
    }
    self->filled_frames = MIN(self->filled_frames + format->block_frames, SPECTRUM_MAX_SIZE);
}

static void reset(void *state, int64_t now)
{
    (void)now;
    analyzer *self = state;
    self->filled_frames = 0;
}

static effect_status get_status(const void *state)
{
    const analyzer *self = state;
    return (effect_status){.settling_frames = self->size};
}

static uint32_t capture_samples(const void *state, float *samples)
{
    const analyzer *self = state;
    uint32_t filled_frames = MIN(self->filled_frames, self->size);
    uint32_t after_wrap = MIN(filled_frames, self->write_index);
    uint32_t before_wrap = filled_frames - after_wrap;
    float *end = samples + self->size;
    memset(samples, 0, (self->size - filled_frames) * sizeof(float));
    memcpy(end - filled_frames, self->ring + SPECTRUM_MAX_SIZE - before_wrap,
           before_wrap * sizeof(float));
    memcpy(end - after_wrap, self->ring + self->write_index - after_wrap,
           after_wrap * sizeof(float));
    return self->size;
}

const effect_type analyzer_effect = {
    .name = "analyzer",
    .settings_type = &voltex__msg_analyzer_settings_type,
    .state_size = sizeof(analyzer),
    .begin_change = begin_change,
    .apply_change = apply_change,
    .process = process,
    .reset = reset,
    .get_status = get_status,
    .capture_samples = capture_samples,
};
