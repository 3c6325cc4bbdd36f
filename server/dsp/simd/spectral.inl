// Kernels for complex numbers, stored with real and imaginary parts interleaved.

typedef uint64_t vec_pairs __attribute__((vector_size(sizeof(vec_f32))));

static constexpr int TILE_VECTORS = TILE_FLOATS / LANES;

INLINE vec_f32 swap_parts(vec_f32 value)
{
    return (vec_f32)((vec_pairs)value << 32U | (vec_pairs)value >> 32U);
}

INLINE vec_f32 conjugate(vec_f32 value)
{
    return (vec_f32)((vec_pairs)value ^ UINT64_C(1) << 63U);
}

// Returns complex numbers whose real and imaginary parts are the real parts of `a` and `b`.
INLINE vec_f32 interleave_reals(vec_f32 a, vec_f32 b)
{
    return (vec_f32)(((vec_pairs)a & UINT32_MAX) | (vec_pairs)b << 32U);
}

// Returns the complex product of x and y, given `direct` = x * y and `cross` = swap_parts(x) * y,
// both multiplied lane by lane.
INLINE vec_f32 finish_product(vec_f32 direct, vec_f32 cross)
{
    return interleave_reals(direct - swap_parts(direct), cross + swap_parts(cross));
}

INLINE void apply_butterfly(float *low, float *high, const float *root, bool is_inverse)
{
    vec_f32 sine = conjugate((vec_f32){0} + root[1]);
    UNROLLED for (size_t offset = 0; offset < TILE_FLOATS; offset += LANES)
    {
        vec_f32 a = vec_load(low + offset);
        vec_f32 b = vec_load(high + offset);
        if (is_inverse) {
            vec_store(low + offset, a + b);
            vec_store(high + offset, (a - b) * root[0] + swap_parts(a - b) * sine);
        } else {
            vec_f32 rotated = b * root[0] - swap_parts(b) * sine;
            vec_store(low + offset, a + rotated);
            vec_store(high + offset, a - rotated);
        }
    }
}

static void apply_butterflies(float *tiles, const float *roots, size_t span, size_t first,
                              size_t end, bool is_inverse)
{
    int span_bits = __builtin_ctzll(span);
    for (size_t pair = first; pair < end; pair++) {
        size_t group = pair >> span_bits;
        float *low = tiles + (pair + group * span) * TILE_FLOATS;
        const float root[] = {roots[2 * group], roots[2 * group + 1]};
        if (is_inverse)
            apply_butterfly(low, low + span * TILE_FLOATS, root, true);
        else
            apply_butterfly(low, low + span * TILE_FLOATS, root, false);
    }
}

static void apply_twiddles(float *tiles, const float *twiddles, size_t count, bool is_inverse)
{
    for (size_t offset = 0; offset < count * TILE_FLOATS; offset += LANES) {
        vec_f32 value = vec_load(tiles + offset);
        vec_f32 twiddle =
            is_inverse ? conjugate(vec_load(twiddles + offset)) : vec_load(twiddles + offset);
        vec_store(tiles + offset, finish_product(value * twiddle, swap_parts(value) * twiddle));
    }
}

static void sum_products(const float *ring, size_t size, size_t first, const float *factors,
                         size_t count, float *out)
{
    vec_f32 direct[TILE_VECTORS] = {0};
    vec_f32 cross[TILE_VECTORS] = {0};
    for (size_t index = first; count; count--, factors += TILE_FLOATS) {
        const float *tile = ring + index * TILE_FLOATS;
        UNROLLED for (size_t i = 0; i < TILE_VECTORS; i++)
        {
            vec_f32 value = vec_load(tile + i * LANES);
            vec_f32 factor = vec_load(factors + i * LANES);
            direct[i] += value * factor;
            cross[i] += swap_parts(value) * factor;
        }
        index = index + 1 == size ? 0 : index + 1;
    }
    UNROLLED for (size_t i = 0; i < TILE_VECTORS; i++)
        vec_store(out + i * LANES, finish_product(direct[i], cross[i]));
}
