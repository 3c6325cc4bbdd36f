// Kernels that add a signal to buffers with a linear gain ramp.

// A mix_target, loaded field by field. A wider load of fields that the caller has just stored would
// defeat store forwarding and stall the pipeline.
typedef struct vector_target {
    float *samples;
    vec_f32 gain;
    vec_f32 slope;
} vector_target;

INLINE vector_target load_vector_target(const mix_target *target)
{
    return (vector_target){target->samples, vec_broadcast(target->gain),
                           vec_broadcast(target->slope)};
}

INLINE void mix_vector(const vector_target *target, size_t frame, vec_f32 samples,
                       vec_f32 frame_offsets, bool is_ramping)
{
    float *sum = target->samples + frame;
    vec_store(sum,
              vec_load(sum) + samples * (is_ramping ? target->gain + target->slope * frame_offsets
                                                    : target->gain));
}

INLINE void mix_frame(const mix_target *target, size_t frame, float sample)
{
    target->samples[frame] += sample * (target->gain + target->slope * (float)(int32_t)frame);
}

// `is_s16`, `count` and `is_ramping` are constants at every call site, so each combination compiles
// to a specialised loop.
INLINE void mix_pass(const void *source, bool is_s16, size_t frames, const mix_target *targets,
                     size_t count, bool is_ramping, const char *prefetch_address)
{
    const int16_t *s16 = source;
    const float *f32 = source;
    vector_target vector_targets[MIX_PAIR];
    UNROLLED for (size_t i = 0; i < count; i++) vector_targets[i] = load_vector_target(&targets[i]);

    size_t frame = 0;
    vec_f32 frame_offsets = vec_get_lane_offsets();
    _Pragma("GCC unroll 2") for (; frame + LANES <= frames;
                                 frame += LANES, frame_offsets += (float)LANES)
    {
        vec_f32 samples = is_s16 ? vec_to_float(vec_load_s16(s16 + frame)) : vec_load(f32 + frame);
        if (prefetch_address)
            __builtin_prefetch(prefetch_address +
                               (frame + LANES) * (is_s16 ? sizeof *s16 : sizeof *f32));
        UNROLLED for (size_t i = 0; i < count; i++)
            mix_vector(&vector_targets[i], frame, samples, frame_offsets, is_ramping);
    }
    for (; frame < frames; frame++) {
        for (size_t i = 0; i < count; i++)
            mix_frame(&targets[i], frame, is_s16 ? (float)s16[frame] : f32[frame]);
    }
}

INLINE bool has_ramp(const mix_target pair[MIX_PAIR])
{
    return pair[0].slope != 0 || pair[1].slope != 0;
}

INLINE void mix_pair(const void *source, bool is_s16, size_t frames, const mix_target *pair,
                     const void *prefetch_address)
{
    if (has_ramp(pair))
        mix_pass(source, is_s16, frames, pair, MIX_PAIR, true, prefetch_address);
    else
        mix_pass(source, is_s16, frames, pair, MIX_PAIR, false, prefetch_address);
}

INLINE void mix_targets(const void *source, bool is_s16, size_t frames, const mix_target *targets,
                        size_t count)
{
    for (; count >= MIX_PAIR; count -= MIX_PAIR, targets += MIX_PAIR)
        mix_pair(source, is_s16, frames, targets, nullptr);
    if (count)
        mix_pass(source, is_s16, frames, targets, 1, true, nullptr);
}

__attribute__((nonnull)) static void mix_with_prefetch(const void *source, bool is_s16,
                                                       size_t frames,
                                                       const mix_target targets[MIX_PAIR],
                                                       const void *prefetch_address)
{
    if (is_s16)
        mix_pair(source, true, frames, targets, prefetch_address);
    else
        mix_pair(source, false, frames, targets, prefetch_address);
}

static void mix_f32(const float *source, size_t frames, const mix_target *targets, size_t count)
{
    mix_targets(source, false, frames, targets, count);
}

static void mix_s16(const int16_t *source, size_t frames, const mix_target *targets, size_t count)
{
    mix_targets(source, true, frames, targets, count);
}

static void apply_gain(float *samples, size_t frames, float gain, float slope)
{
    size_t frame = 0;
    vec_f32 frame_offsets = vec_get_lane_offsets();
    for (; frame + LANES <= frames; frame += LANES, frame_offsets += (float)LANES)
        vec_store(samples + frame, vec_load(samples + frame) * (gain + slope * frame_offsets));
    for (; frame < frames; frame++)
        samples[frame] *= gain + slope * (float)(int32_t)frame;
}
