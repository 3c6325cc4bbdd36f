// A recursive low-pass filter, vectorised over time. Each frame is the affine map y = pole * y +
// input. Affine maps compose, so a prefix scan computes one vector in log2(LANES) steps.
#include "dsp/simd/lanes_filter.h"

// The steps form a dependency chain, so at a constant pole this many vectors are interleaved.
static constexpr int TWO_POLE_VECTORS = 4;

INLINE void filter_two_pole_vectors(vec_f32 *signal, size_t vector_count, vec_f32 poles,
                                    vec_f32 last_outputs[2], size_t count)
{
    const vec_i32 lanes = vec_get_lane_indices();
    const vec_i32 one = (vec_i32)((vec_f32){0} + 1);
    UNROLLED for (size_t stage = 0; stage < 2; stage++)
    {
        vec_f32 decay = poles;
        UNROLLED for (size_t i = 0; i < vector_count; i++) signal[i] *= 1 - poles;
        UNROLLED for (int distance = 1; distance < LANES; distance *= 2)
        {
            vec_i32 has_earlier = lanes >= distance;
            vec_i32 earlier_lanes = (lanes - distance) & (LANES - 1);
            vec_f32 weight = (vec_f32)((vec_i32)decay & has_earlier);
            UNROLLED for (size_t i = 0; i < vector_count; i++)
            {
                signal[i] += vec_permute(signal[i], earlier_lanes) * weight;
            }
            decay *= (vec_f32)(((vec_i32)vec_permute(decay, earlier_lanes) & has_earlier) |
                               (one & ~has_earlier));
        }
        UNROLLED for (size_t i = 0; i < vector_count; i++)
        {
            signal[i] += decay * last_outputs[stage];
            last_outputs[stage] = count == LANES
                                      ? vec_permute(signal[i], (vec_i32){0} + (LANES - 1))
                                      : (vec_f32){0} + signal[i][count - 1];
        }
    }
}

INLINE void filter_two_pole_run(mono_run run, size_t frames, float pole, float slope,
                                bool is_constant, float state[2], float *out)
{
    vec_f32 last_outputs[2] = {(vec_f32){0} + state[0], (vec_f32){0} + state[1]};
    const vec_f32 constant_poles = (vec_f32){0} + pole;
    vec_f32 frame_offsets = vec_get_lane_offsets();
    size_t frame = 0;
    while (is_constant && frame + TWO_POLE_VECTORS * LANES <= frames) {
        vec_f32 signal[TWO_POLE_VECTORS];
        UNROLLED for (size_t i = 0; i < TWO_POLE_VECTORS; i++, frame_offsets += (float)LANES)
        {
            signal[i] = vec_load_run(&run, frame + i * LANES, LANES) *
                        (run.gain + run.slope * frame_offsets);
        }
        filter_two_pole_vectors(signal, TWO_POLE_VECTORS, constant_poles, last_outputs, LANES);
        UNROLLED for (size_t i = 0; i < TWO_POLE_VECTORS; i++, frame += LANES)
        {
            vec_store(out + frame, signal[i]);
        }
    }
    for (; frame + LANES <= frames; frame += LANES, frame_offsets += (float)LANES) {
        vec_f32 signal = vec_load_run(&run, frame, LANES) * (run.gain + run.slope * frame_offsets);
        filter_two_pole_vectors(&signal, 1,
                                is_constant ? constant_poles : pole + slope * frame_offsets,
                                last_outputs, LANES);
        vec_store(out + frame, signal);
    }
    if (frame < frames) {
        size_t count = frames - frame;
        vec_f32 signal = vec_load_run(&run, frame, count) * (run.gain + run.slope * frame_offsets);
        filter_two_pole_vectors(&signal, 1, pole + slope * frame_offsets, last_outputs, count);
        memcpy(out + frame, &signal, count * sizeof *out);
    }
    state[0] = last_outputs[0][0];
    state[1] = last_outputs[1][0];
}

static void apply_two_pole(const mono_run *source, size_t frames, float pole, float slope,
                           float state[2], float *out)
{
    if (slope == 0)
        filter_two_pole_run(*source, frames, pole, 0, true, state, out);
    else
        filter_two_pole_run(*source, frames, pole, slope, false, state, out);
}
