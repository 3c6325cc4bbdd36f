// The output of a resampling kernel: either a buffer, or a pair of mix targets, which saves a
// separate mixing pass.
#include "base/memory.h"

typedef struct sink {
    float *out;
    const mix_target *targets; // nullptr to write to `out`
    vector_target vector_targets[MIX_PAIR];
    bool is_ramping;
    const char *prefetch_address;
    size_t frame;
    vec_f32 frame_offsets;
} sink;

INLINE sink sink_make_mixing(const mix_target targets[MIX_PAIR], const void *prefetch_address)
{
    return (sink){.targets = targets,
                  .vector_targets = {load_vector_target(targets), load_vector_target(targets + 1)},
                  .is_ramping = has_ramp(targets),
                  .prefetch_address = prefetch_address,
                  .frame_offsets = vec_get_lane_offsets()};
}

INLINE void sink_mix(sink *self, const vec_f32 *vectors, size_t count, bool is_ramping)
{
    UNROLLED for (size_t byte = 0; byte < count * LANES * RESAMPLE_PREFETCH_BYTES; byte += CACHE_LINE_BYTES)
        __builtin_prefetch(self->prefetch_address + self->frame * RESAMPLE_PREFETCH_BYTES + byte);
    UNROLLED for (size_t i = 0; i < count; i++)
    {
        UNROLLED for (size_t target = 0; target < MIX_PAIR; target++)
            mix_vector(&self->vector_targets[target], self->frame + i * LANES, vectors[i],
                       self->frame_offsets, is_ramping);
        if (is_ramping)
            self->frame_offsets += (float)LANES;
    }
}

INLINE void sink_write(sink *self, const vec_f32 *vectors, size_t count)
{
    if (!self->targets) {
        UNROLLED for (size_t i = 0; i < count; i++)
            vec_store(self->out + self->frame + i * LANES, vectors[i]);
    } else if (self->is_ramping) {
        sink_mix(self, vectors, count, true);
    } else {
        sink_mix(self, vectors, count, false);
    }
    self->frame += count * LANES;
}

// Writes the last `count` frames; `count` is less than LANES.
INLINE void sink_write_partial(const sink *self, vec_f32 samples, size_t count)
{
    float tail[LANES];
    vec_store(tail, samples);
    if (!self->targets) {
        memcpy(self->out + self->frame, tail, count * sizeof *tail);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        mix_frame(&self->targets[0], self->frame + i, tail[i]);
        mix_frame(&self->targets[1], self->frame + i, tail[i]);
    }
}
