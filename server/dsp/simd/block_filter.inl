// A recursive filter computed one SIMD block at a time, so that only its two states carry a serial
// dependency.

typedef float vec_quad __attribute__((vector_size(16)));

INLINE float sum_lanes(vec_f32 value)
{
    vec_quad quads[LANES / 4];
    memcpy(quads, &value, sizeof value);
    UNROLLED for (size_t i = 1; i < LANES / 4; i++) quads[0] += quads[i];
    return (quads[0][0] + quads[0][2]) + (quads[0][1] + quads[0][3]);
}

static void apply_block_filter(const block_filter *matrices, float *state, float *samples,
                               size_t block_count)
{
    float first_state = state[0];
    float second_state = state[1];
    for (; block_count; block_count--, samples += SIMD_BLOCK_FRAMES) {
        vec_f32 out[SIMD_BLOCK_FRAMES / LANES];
        vec_f32 first_input = {0};
        vec_f32 second_input = {0};
        UNROLLED for (size_t offset = 0; offset < SIMD_BLOCK_FRAMES; offset += LANES)
        {
            first_input +=
                vec_load(samples + offset) * vec_load(matrices->input_to_state[0] + offset);
            second_input +=
                vec_load(samples + offset) * vec_load(matrices->input_to_state[1] + offset);
            vec_f32 sums[2] = {0};
            UNROLLED for (size_t i = 0; i < offset + LANES; i++) sums[i % 2] +=
                samples[i] * vec_load(matrices->impulse + SIMD_BLOCK_FRAMES + offset - i);
            out[offset / LANES] = sums[0] + sums[1] +
                                  first_state * vec_load(matrices->state_to_output[0] + offset) +
                                  second_state * vec_load(matrices->state_to_output[1] + offset);
        }
        UNROLLED for (size_t offset = 0; offset < SIMD_BLOCK_FRAMES; offset += LANES)
            vec_store(samples + offset, out[offset / LANES]);
        float first_delta = sum_lanes(first_input) + first_state * matrices->state_delta[0][0] +
                            second_state * matrices->state_delta[1][0];
        second_state += sum_lanes(second_input) + first_state * matrices->state_delta[0][1] +
                        second_state * matrices->state_delta[1][1];
        first_state += first_delta;
    }
    state[0] = first_state;
    state[1] = second_state;
}
