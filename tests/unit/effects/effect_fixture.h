// A fixture that drives one effect as the engine does, and keeps the output of each channel.
#ifndef VOLTEX_TESTS_UNIT_EFFECTS_EFFECT_FIXTURE_H
#define VOLTEX_TESTS_UNIT_EFFECTS_EFFECT_FIXTURE_H

#include "base/layout.h"
#include "base/memory.h"
#include "effects/effect.h"
#include "tests/unit/measure.h"
#include "tests/unit/suite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct effect_fixture {
    effect_format format;
    effect_instance *effect;
    float *planes[LAYOUT_MAX_CHANNELS]; // the input, overwritten by the output
    const float *sidechain;             // shared by all channels
    int64_t now;
    uint32_t frames;
} effect_fixture;

static inline effect_format make_format(uint32_t rate, uint32_t block_frames, uint32_t channels)
{
    return (effect_format){kernels_select(nullptr, nullptr), rate, block_frames, channels,
                           channels == 1 ? 4 : (1U << channels) - 1};
}

static inline void fixture_apply_settings(effect_fixture *self, const void *settings,
                                          const pcm_data *clip, float fade_seconds)
{
    error_info error = {0};
    effect_change *change = effect_begin_change(self->effect, settings, clip, fade_seconds, &error);
    ck_assert_msg(change && effect_prepare_change(change, &error), "%s", error.message);
    effect_apply_change(self->effect, change, self->now);
    effect_finish_change(self->effect, change);
}

static inline effect_fixture fixture_open(const char *type, effect_format format, double seconds,
                                          const void *settings, const pcm_data *clip)
{
    effect_fixture self = {.format = format,
                           .effect = effect_create(effect_type_get_by_name(type), &format),
                           .frames = (uint32_t)(seconds * format.rate)};
    for (uint32_t channel = 0; channel < LAYOUT_MAX_CHANNELS; channel++)
        self.planes[channel] = memory_allocate(self.frames + format.block_frames, sizeof(float));
    fixture_apply_settings(&self, settings, clip, 0);
    effect_set_enabled(self.effect, true, EFFECT_NO_FADE, 0);
    return self;
}

static inline void fixture_close(effect_fixture *self)
{
    effect_destroy(self->effect);
    for (uint32_t channel = 0; channel < LAYOUT_MAX_CHANNELS; channel++)
        free(self->planes[channel]);
}

static inline void fixture_run_until(effect_fixture *self, double seconds)
{
    uint64_t mode = denormals_flush();
    double end = fmin(seconds * self->format.rate, self->frames);
    for (; (double)self->now < end; self->now += self->format.block_frames) {
        float *planes[LAYOUT_MAX_CHANNELS];
        const float *sidechain_planes[LAYOUT_MAX_CHANNELS];
        for (uint32_t channel = 0; channel < LAYOUT_MAX_CHANNELS; channel++) {
            planes[channel] = self->planes[channel] + self->now;
            sidechain_planes[channel] = self->sidechain ? self->sidechain + self->now : nullptr;
        }
        effect_buffers buffers = {.planes = planes,
                                  .sidechain = self->sidechain ? sidechain_planes : nullptr};
        effect_process(self->effect, &buffers, self->now);
    }
    denormals_restore(mode);
}

static inline void fixture_run(effect_fixture *self)
{
    fixture_run_until(self, INFINITY);
}

static inline void fixture_fill_tone(effect_fixture *self, double frequency_hz, double amplitude)
{
    for (uint32_t channel = 0; channel < self->format.channels; channel++) {
        for (uint32_t frame = 0; frame < self->frames; frame++)
            self->planes[channel][frame] =
                (float)(amplitude * cos(2 * M_PI * frequency_hz * frame / self->format.rate));
    }
}

static inline double convert_to_decibels(double gain)
{
    return 20 * log10(gain);
}

// Returns the gain of an impulse response at a frequency in cycles per sample.
static inline double measure_gain(const float *impulse, uint32_t frames, double cycles)
{
    return cabs(compute_dtft(impulse, frames, cycles));
}

#define BANDS(list, count)                                                                         \
    (msg_eq_settings)                                                                              \
    {                                                                                              \
        .present = MSG_EQ_SETTINGS_BANDS, .bands = {(list), (count) }                              \
    }

#endif
