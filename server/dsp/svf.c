#include "dsp/svf.h"

#include <math.h>

static constexpr double MAX_NORMALISED_FREQUENCY = 0.499; // cycles per sample
static constexpr double TAIL_NEPERS = 16.2;

double svf_compute_tuning(double frequency, double rate)
{
    return tan(M_PI * fmin(frequency / rate, MAX_NORMALISED_FREQUENCY));
}

void svf_process_ramp(const svf *from, const svf *to, float *state, float *samples, size_t frames)
{
    double precise_state[] = {state[0], state[1]};
    double step = 1 / (double)frames;
    for (size_t frame = 0; frame < frames; frame++) {
        double fraction = (double)frame * step;
        svf coefficients = {
            from->tuning + (to->tuning - from->tuning) * fraction,
            from->damping + (to->damping - from->damping) * fraction,
            from->input_gain + (to->input_gain - from->input_gain) * fraction,
            from->bandpass_gain + (to->bandpass_gain - from->bandpass_gain) * fraction,
            from->lowpass_gain + (to->lowpass_gain - from->lowpass_gain) * fraction};
        samples[frame] = (float)svf_process_sample(&coefficients, precise_state, samples[frame]);
    }
    state[0] = (float)precise_state[0];
    state[1] = (float)precise_state[1];
}

void svf_make_block_filter(const svf *coefficients, block_filter *matrices)
{
    double impulse_state[] = {0, 0};
    for (size_t frame = 0; frame < SIMD_BLOCK_FRAMES; frame++) {
        matrices->impulse[frame] = 0;
        matrices->impulse[SIMD_BLOCK_FRAMES + frame] =
            (float)svf_process_sample(coefficients, impulse_state, frame == 0);
        matrices->input_to_state[0][SIMD_BLOCK_FRAMES - 1 - frame] = (float)impulse_state[0];
        matrices->input_to_state[1][SIMD_BLOCK_FRAMES - 1 - frame] = (float)impulse_state[1];
    }
    for (size_t state_index = 0; state_index < 2; state_index++) {
        double state[] = {state_index == 0, state_index == 1};
        for (size_t frame = 0; frame < SIMD_BLOCK_FRAMES; frame++)
            matrices->state_to_output[state_index][frame] =
                (float)svf_process_sample(coefficients, state, 0);
        matrices->state_delta[state_index][0] = (float)(state[0] - (state_index == 0));
        matrices->state_delta[state_index][1] = (float)(state[1] - (state_index == 1));
    }
}

double svf_compute_tail_frames(const svf *coefficients)
{
    double slowest_pole = fmin(coefficients->damping / 2, 1 / coefficients->damping);
    return TAIL_NEPERS * (coefficients->tuning + 1 / coefficients->tuning) / (2 * slowest_pole);
}
