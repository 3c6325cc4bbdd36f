// Kernels that convert between gains and decibels, by series that are accurate to 0.0001 dB.

static constexpr float DECIBELS_PER_OCTAVE = 6.0205999F;
static constexpr float DECIBELS_PER_NEPER = 8.6858896F;

static constexpr int MANTISSA_BITS = 23;
static constexpr int SQRT_HALF_BITS = 0x3F3504F3;

static void convert_to_decibels(float *values, size_t block_count)
{
    for (size_t offset = 0; offset < block_count * SIMD_BLOCK_FRAMES; offset += LANES) {
        vec_i32 bits = (vec_i32)vec_load(values + offset);
        vec_i32 octaves = (bits - SQRT_HALF_BITS) >> MANTISSA_BITS;
        vec_f32 mantissa = (vec_f32)(bits - octaves * (1 << MANTISSA_BITS));
        vec_f32 x = (mantissa - 1) / (mantissa + 1);
        vec_f32 nepers = x * (2 + x * x * (2.0F / 3 + x * x * (2.0F / 5)));
        vec_store(values + offset,
                  vec_to_float(octaves) * DECIBELS_PER_OCTAVE + nepers * DECIBELS_PER_NEPER);
    }
}

static void convert_from_decibels(float *values, size_t block_count)
{
    for (size_t offset = 0; offset < block_count * SIMD_BLOCK_FRAMES; offset += LANES) {
        vec_f32 decibels = vec_load(values + offset);
        vec_i32 octaves = vec_round(decibels * (1 / DECIBELS_PER_OCTAVE));
        vec_f32 x =
            (decibels - vec_to_float(octaves) * DECIBELS_PER_OCTAVE) * (1 / DECIBELS_PER_NEPER);
        vec_f32 mantissa =
            1 + x * (1 + x * (1.0F / 2 + x * (1.0F / 6 + x * (1.0F / 24 + x * (1.0F / 120)))));
        vec_store(values + offset, (vec_f32)((vec_i32)mantissa + octaves * (1 << MANTISSA_BITS)));
    }
}
