#include "effects/limiter.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static constexpr double LOOK_AHEAD_SECONDS = 0.00134;
// The hold exceeds half a period of any audible frequency, so a steady tone gets a constant gain.
static constexpr double HOLD_SECONDS = 0.025;
// The release converges to slightly more than 1, so that it reaches 1 in finite time.
static constexpr float RELEASE_TARGET = 1.01F;
// Gains are averaged in fixed point, so that the running sum cannot drift and unity is exact.
static constexpr float UNITY_GAIN = 0x1p40F;

struct limiter {
    const kernels *simd;
    uint32_t rate;
    uint32_t channels;
    uint32_t plane_count; // includes the auxiliary channels
    uint32_t delay_frames;
    uint32_t hold_frames;
    float ceiling;
    float release_coefficient; // fraction of the remaining distance recovered per frame

    float envelope;
    uint32_t hold_remaining;
    int64_t *window; // ring buffer of the last `delay_frames` envelope values
    int64_t window_sum;
    uint32_t oldest_index;

    size_t delay_line_frames;
    float *delay_lines; // per channel: `delay_frames` of history, then the block
    float *gains;
};

limiter *limiter_create(const kernels *simd, uint32_t rate, uint32_t channels,
                        uint32_t aux_channels, uint32_t max_frames)
{
    limiter *self = memory_allocate(1, sizeof *self);
    self->simd = simd;
    self->rate = rate;
    self->channels = channels;
    self->plane_count = channels + aux_channels;
    self->delay_frames = (uint32_t)(rate * LOOK_AHEAD_SECONDS);
    self->hold_frames = (uint32_t)(rate * HOLD_SECONDS);
    self->window = memory_allocate(self->delay_frames, sizeof *self->window);
    self->delay_line_frames = (size_t)self->delay_frames + max_frames;
    self->delay_lines =
        memory_allocate(self->plane_count * self->delay_line_frames, sizeof *self->delay_lines);
    self->gains = memory_allocate(max_frames, sizeof *self->gains);
    limiter_configure(self, -0.3F, 50);
    limiter_reset(self);
    return self;
}

void limiter_destroy(limiter *self)
{
    free(self->window);
    free(self->delay_lines);
    free(self->gains);
    free(self);
}

void limiter_configure(limiter *self, float ceiling_db, float release_ms)
{
    self->ceiling = nextafterf((float)pow(10, ceiling_db / 20.0), 0);
    self->release_coefficient = -expm1f(-1000 / (release_ms * (float)self->rate));
}

uint32_t limiter_get_delay_frames(const limiter *self)
{
    return self->delay_frames;
}

float limiter_get_gain(const limiter *self)
{
    return self->envelope;
}

void limiter_reset(limiter *self)
{
    self->envelope = 1;
    self->hold_remaining = 0;
    self->window_sum = 0;
    for (uint32_t frame = 0; frame < self->delay_frames; frame++)
        self->window_sum += self->window[frame] = (int64_t)UNITY_GAIN;
    memset(self->delay_lines, 0,
           self->plane_count * self->delay_line_frames * sizeof *self->delay_lines);
}

static bool needs_limiting(const limiter *self, float *const *planes, uint32_t frames)
{
    if (self->envelope < 1 || self->window_sum < (int64_t)UNITY_GAIN * self->delay_frames)
        return true;
    for (uint32_t channel = 0; channel < self->channels; channel++) {
        if (self->simd->measure_peak(planes[channel], frames) > self->ceiling)
            return true;
    }
    return false;
}

// Computes the gain that brings each frame's peak down to the ceiling, or 1 if it is below.
static void compute_max_gains(const limiter *self, float *const *planes, uint32_t frames)
{
    float *restrict gains = self->gains;
    float ceiling = self->ceiling;
    for (uint32_t frame = 0; frame < frames; frame++)
        gains[frame] = ceiling;
    for (uint32_t channel = 0; channel < self->channels; channel++) {
        for (uint32_t frame = 0; frame < frames; frame++) {
            float level = fabsf(planes[channel][frame]);
            gains[frame] = MAX(level, gains[frame]);
        }
    }
    for (uint32_t frame = 0; frame < frames; frame++)
        gains[frame] = ceiling / gains[frame];
}

// The envelope stays at or below each maximum gain for `delay_frames`, so its moving average over
// that window is safe for the delayed frame and has no steps.
static void smooth_gains(limiter *state, uint32_t frames)
{
    limiter self = *state;
    float look_ahead_release = self.release_coefficient * (float)self.delay_frames;
    double mean_scale = 1 / ((double)UNITY_GAIN * self.delay_frames);
    for (uint32_t frame = 0; frame < frames; frame++) {
        float max_gain = self.gains[frame];
        float headroom = RELEASE_TARGET - self.envelope;
        if (max_gain < 1 && max_gain <= self.envelope + headroom * look_ahead_release) {
            self.envelope = MIN(max_gain, self.envelope);
            self.hold_remaining = self.hold_frames;
        } else if (self.hold_remaining) {
            self.hold_remaining--;
        } else {
            float recovered = self.envelope + headroom * self.release_coefficient;
            self.envelope = MIN(recovered, 1);
        }
        int64_t value = (int64_t)(self.envelope * UNITY_GAIN);
        self.window_sum += value - self.window[self.oldest_index];
        self.window[self.oldest_index] = value;
        self.oldest_index = self.oldest_index + 1 == self.delay_frames ? 0 : self.oldest_index + 1;
        self.gains[frame] = (float)((double)self.window_sum * mean_scale);
    }
    *state = self;
}

static void apply_gains(const limiter *self, float *restrict samples, uint32_t frames,
                        float ceiling)
{
    for (uint32_t frame = 0; frame < frames; frame++) {
        // The clamp removes only rounding error.
        float sample = samples[frame] * self->gains[frame];
        sample = MIN(ceiling, sample);
        samples[frame] = MAX(-ceiling, sample);
    }
}

void limiter_process(limiter *self, float *const *planes, uint32_t frames)
{
    bool is_limiting = needs_limiting(self, planes, frames);
    if (is_limiting) {
        compute_max_gains(self, planes, frames);
        smooth_gains(self, frames);
    }
    for (uint32_t channel = 0; channel < self->plane_count; channel++) {
        if (!planes[channel])
            continue;
        float *delay_line = self->delay_lines + channel * self->delay_line_frames;
        memcpy(delay_line + self->delay_frames, planes[channel], frames * sizeof *delay_line);
        memcpy(planes[channel], delay_line, frames * sizeof *delay_line);
        memmove(delay_line, delay_line + frames, self->delay_frames * sizeof *delay_line);
        if (is_limiting)
            apply_gains(self, planes[channel], frames,
                        channel < self->channels ? self->ceiling : INFINITY);
    }
}
