#include "engine/core/fader.h"

#include "engine/core/mixer_context.h"

#include <string.h>

static uint32_t find_segment(const fader *self, int64_t frame)
{
    uint32_t segment = self->last_segment;
    while (segment > 0 && self->start_frames[segment] > frame)
        segment--;
    return segment;
}

float fader_get_value(const fader *self, int64_t frame)
{
    return ramp_get_value(&self->segments[find_segment(self, frame)], frame);
}

static void drop_segments(fader *self, uint32_t count)
{
    self->last_segment -= count;
    memmove(self->start_frames, self->start_frames + count,
            (self->last_segment + 1) * sizeof *self->start_frames);
    memmove(self->segments, self->segments + count,
            (self->last_segment + 1) * sizeof *self->segments);
}

void fader_set_target(fader *self, const mixer_context *mixer, float target, int64_t frames)
{
    ramp next = self->segments[self->last_segment];
    ramp_set_target(&next, mixer->now, target, frames);
    drop_segments(self, find_segment(self, mixer->block_start));
    bool is_new_segment =
        mixer->now > mixer->block_start && mixer->now > self->start_frames[self->last_segment];
    if (is_new_segment && self->last_segment + 1 == FADER_MAX_SEGMENTS) {
        ramp merged = ramp_make_constant(fader_get_value(self, mixer->block_start));
        ramp_set_target(&merged, mixer->block_start, fader_get_value(self, self->start_frames[2]),
                        self->start_frames[2] - mixer->block_start);
        drop_segments(self, 1);
        self->segments[0] = merged;
    }
    self->last_segment += is_new_segment;
    self->start_frames[self->last_segment] = mixer->now;
    self->segments[self->last_segment] = next;
    self->suspended_frames = 0;
}

void fader_set_suspended(fader *self, const mixer_context *mixer, bool is_suspended)
{
    ramp fade = self->segments[self->last_segment];
    int64_t remaining_frames = fade.end - mixer->now;
    if (!is_suspended && self->suspended_frames) {
        fader_set_target(self, mixer, self->suspended_target, self->suspended_frames);
    } else if (is_suspended && remaining_frames > mixer->ramp_frames &&
               self->start_frames[self->last_segment] < mixer->now) {
        fader_set_target(self, mixer, ramp_get_value(&fade, mixer->now), 0);
        self->suspended_frames = remaining_frames;
        self->suspended_target = fade.target;
    }
}

bool fader_get_next_span(const fader *self, const mixer_context *mixer, gain_span *span)
{
    span->offset += span->frames;
    if (span->offset >= mixer->config.block_frames)
        return false;
    int64_t frame = mixer->block_start + span->offset;
    uint32_t segment = find_segment(self, frame);
    const ramp *segment_ramp = &self->segments[segment];
    int64_t end = segment < self->last_segment ? self->start_frames[segment + 1]
                                               : mixer->block_start + mixer->config.block_frames;
    bool is_ramping = segment_ramp->end > frame;
    span->frames =
        (uint32_t)((is_ramping && segment_ramp->end < end ? segment_ramp->end : end) - frame);
    span->gain = ramp_get_value(segment_ramp, frame);
    span->slope = is_ramping ? segment_ramp->slope : 0;
    return true;
}
