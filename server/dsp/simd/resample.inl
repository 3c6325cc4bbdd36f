// The polyphase resampling kernel. One instruction multiplies a group of 16-bit taps, so a frame
// costs two loads and a fraction of one transposing sum.
#include "dsp/simd/sink.inl"

#ifdef __AVX512BW__
#include "dsp/simd/lanes_filter.h"
#include "dsp/simd/resample_segments.inl"
#endif

// Resamples `count` frames and advances `cursor`. The remaining lanes are 0.
INLINE vec_f32 resample_lanes(const int16_t *source, const polyphase_filter *lowpass, resample_cursor *cursor,
                              size_t count)
{
    dot_sums sums[LANES];
    UNROLLED for (size_t lane = 0; lane < LANES; lane++)
    {
        sums[lane] = (dot_sums){0};
        if (lane >= count)
            continue;
        const int16_t *samples = source + (cursor->position >> 32U);
        size_t phase = (uint64_t)(uint32_t)cursor->position * lowpass->phases >> 32U;
        const int16_t *row = lowpass->rows + phase * filter_get_row_size(lowpass);
        sums[lane] = dot_multiply_group(samples, row);
        for (size_t tap = FILTER_TAP_GROUP; tap < lowpass->taps; tap += FILTER_TAP_GROUP)
            sums[lane] += dot_multiply_group(samples + tap, row + tap);
        cursor->position += (uint64_t)cursor->step;
        cursor->step += cursor->step_delta;
        // This barrier stops the compiler from keeping one position per lane, which spills.
        __asm__("" : "+r"(cursor->position));
    }
    return vec_to_float(dot_reduce_sums(sums));
}

INLINE void resample_rows(const int16_t *source, polyphase_filter lowpass, resample_cursor cursor, sink output,
                          size_t frames)
{
    for (; frames >= LANES; frames -= LANES) {
        vec_f32 samples = resample_lanes(source, &lowpass, &cursor, LANES);
        sink_write(&output, &samples, 1);
    }
    if (frames)
        sink_write_partial(&output, resample_lanes(source, &lowpass, &cursor, frames), frames);
}

// `max_integer_step` is the integer part of the largest step that the cursor reaches.
INLINE void dispatch_resample(const int16_t *source, polyphase_filter lowpass, resample_cursor cursor,
                              bool has_step_delta, int64_t max_integer_step, sink output,
                              size_t frames)
{
    cursor.step_delta = has_step_delta ? cursor.step_delta : 0;
    (void)max_integer_step;
#ifdef __AVX512BW__
    if (max_integer_step < ONE_LOAD_STEP)
        resample_segments(source, lowpass, cursor, has_step_delta, false, output, frames);
    else if (max_integer_step < TWO_LOAD_STEP)
        resample_segments(source, lowpass, cursor, has_step_delta, true, output, frames);
    else
#endif
        resample_rows(source, lowpass, cursor, output, frames);
}

// Loads the cursor field by field, for store forwarding; see vector_target.
INLINE resample_cursor load_cursor(const resample_cursor *cursor)
{
    resample_cursor copy = {cursor->position, cursor->step, cursor->step_delta};
    __asm__("" : "+r"(copy.position), "+r"(copy.step));
    return copy;
}

INLINE int64_t compute_max_integer_step(const resample_cursor *cursor, size_t frames)
{
    return (cursor->step + (cursor->step_delta > 0 ? cursor->step_delta * (int64_t)frames : 0)) >> 32U;
}

// Most voices use the short filter at a constant pitch. Specialising for that saves a third of the
// time.
INLINE bool is_fast_path(const polyphase_filter *lowpass, const resample_cursor *cursor)
{
    return filter_is_short(lowpass) && cursor->step_delta == 0 && cursor->step >> 32U <= 1;
}

INLINE void resample_fast_path(const int16_t *source, const polyphase_filter *lowpass, const resample_cursor *cursor,
                               sink output, size_t frames)
{
    dispatch_resample(source, filter_specialize_short(lowpass), load_cursor(cursor), false, 1,
                      output, frames);
}

INLINE void resample_general(const int16_t *source, const polyphase_filter *lowpass, const resample_cursor *cursor,
                             sink output, size_t frames)
{
    int64_t max_integer_step = compute_max_integer_step(cursor, frames);
    if (filter_is_short(lowpass) && max_integer_step <= 1)
        dispatch_resample(source, filter_specialize_short(lowpass), load_cursor(cursor), true, 1,
                          output, frames);
    else
        dispatch_resample(source, *lowpass, load_cursor(cursor), true, max_integer_step, output,
                          frames);
}

static void resample(const int16_t *source, const polyphase_filter *lowpass, const resample_cursor *cursor, float *out,
                     size_t frames)
{
    if (is_fast_path(lowpass, cursor))
        resample_fast_path(source, lowpass, cursor, (sink){.out = out}, frames);
    else
        resample_general(source, lowpass, cursor, (sink){.out = out}, frames);
}

// Not inlined, so that the fast path avoids the register saves and stack frame of the general one.
__attribute__((nonnull, noinline)) static void
resample_mix_general(const int16_t *source, const polyphase_filter *lowpass, const resample_cursor *cursor,
                     const mix_target targets[MIX_PAIR], size_t frames,
                     const void *prefetch_address)
{
    resample_general(source, lowpass, cursor, sink_make_mixing(targets, prefetch_address), frames);
}

__attribute__((nonnull)) static void resample_mix(const int16_t *source, const polyphase_filter *lowpass,
                                                  const resample_cursor *cursor,
                                                  const mix_target targets[MIX_PAIR], size_t frames,
                                                  const void *prefetch_address)
{
    if (is_fast_path(lowpass, cursor))
        resample_fast_path(source, lowpass, cursor, sink_make_mixing(targets, prefetch_address),
                           frames);
    else
        resample_mix_general(source, lowpass, cursor, targets, frames, prefetch_address);
}
