// The AVX-512 resampling kernel, where one instruction selects any of 32 samples or table entries
// per lane. Each lane is one frame, and computes its taps from the filter's coefficient segments.
// The segments fit the L1 cache, unlike the rows, and no horizontal sums are needed.

// Each vector's sum is a long dependency chain, so this many vectors are interleaved.
static constexpr int INTERLEAVED_VECTORS = 4;
// Exclusive limits on the integer step, for the source samples of one vector of frames to fit
// in one load, or in two.
static constexpr int ONE_LOAD_STEP = 2;
static constexpr int TWO_LOAD_STEP = 4;

// Unsigned, because cumulative coefficients wrap around. Signed instructions reinterpret the lanes.
typedef uint16_t vec_u16 __attribute__((vector_size(sizeof(vec_i32))));

// A fixed-point offset per lane. The integer part is duplicated in both 16-bit halves.
typedef struct lane_offsets {
    vec_u32 fraction;
    vec_u16 integer;
} lane_offsets;

// The source positions of one vector of frames, shared by every pair of taps.
typedef struct lane_positions {
    const int16_t *samples;
    vec_u16 pair_indices; // relative to `samples`
    vec_u16 segment;
    vec_u16 segment_offset; // from the segment's midpoint, -1 to 1 in Q15 format
} lane_positions;

INLINE vec_u16 duplicate_upper_half(vec_u32 value)
{
    return (vec_u16)_mm512_shuffle_epi8(
        (__m512i)value, _mm512_set4_epi32(0x0F0E0F0E, 0x0B0A0B0A, 0x07060706, 0x03020302));
}

INLINE lane_offsets multiply_offset(int64_t offset, vec_u32 factors)
{
    uint32_t fraction = (uint32_t)offset;
    vec_u32 upper = factors * (fraction >> 16U) + (factors * (fraction & 0xFFFFU) >> 16U);
    upper += factors * ((uint32_t)(offset >> 32U) << 16U);
    return (lane_offsets){factors * fraction, (vec_u16)duplicate_upper_half(upper)};
}

INLINE vec_u16 add_carries(vec_u16 integer, __mmask16 carries)
{
    return (vec_u16)_mm512_mask_blend_epi32(carries, (__m512i)integer, (__m512i)(integer + 1));
}

INLINE lane_offsets add_offsets(lane_offsets a, vec_u32 fraction, vec_u16 integer)
{
    vec_u32 sum = a.fraction + fraction;
    __mmask16 carries = _mm512_cmplt_epu32_mask((__m512i)sum, (__m512i)fraction);
    return (lane_offsets){sum, add_carries(a.integer + integer, carries)};
}

typedef struct lane_cursor {
    const int16_t *source;
    resample_cursor cursor;
    lane_offsets offsets;       // relative to the first lane
    lane_offsets offset_deltas; // change of `offsets` from one vector to the next
    vec_u32 fractions;
    vec_u16 quadratic_term;
    uint16_t phase_mask;
    uint16_t phase_middle;
} lane_cursor;

INLINE lane_cursor make_lane_cursor(const int16_t *source, const polyphase_filter *lowpass, resample_cursor cursor,
                                    bool has_step_delta)
{
    const vec_u32 lanes = (vec_u32)vec_get_lane_indices();
    uint16_t phase = (uint16_t)(0x10000U * FILTER_SEGMENTS >> __builtin_ctz(lowpass->phases));
    lane_cursor result = {source, cursor, multiply_offset(cursor.step, lanes),
                          .phase_mask = (uint16_t)-phase, .phase_middle = 0x8000U | phase / 2};
    result.quadratic_term = (vec_u16)((vec_u32){0} + ((uint16_t)lowpass->quadratic_term |
                                                      (uint32_t)-lowpass->quadratic_term << 16U));
    if (has_step_delta) {
        lane_offsets quadratic_offsets = multiply_offset(cursor.step_delta, lanes * (lanes - 1) / 2);
        result.offsets =
            add_offsets(result.offsets, quadratic_offsets.fraction, quadratic_offsets.integer);
        result.offset_deltas = multiply_offset(cursor.step_delta, lanes * LANES);
    }
    result.fractions = result.offsets.fraction + (uint32_t)cursor.position;
    result.offsets.integer += (vec_u16)((vec_u32){0} + 0x10000U); // index of a pair's second sample
    return result;
}

INLINE lane_positions advance_lane_cursor(lane_cursor *self, bool has_step_delta)
{
    resample_cursor *cursor = &self->cursor;
    // A lane's fraction has overflowed if it is less than the fraction of the lane's offset.
    __mmask16 carries =
        _mm512_cmplt_epu32_mask((__m512i)self->fractions, (__m512i)self->offsets.fraction);
    vec_u16 fraction = duplicate_upper_half(self->fractions);
    lane_positions positions = {
        self->source + (cursor->position >> 32U), add_carries(self->offsets.integer, carries),
        fraction >> (16 - FILTER_SEGMENT_BITS),
        (vec_u16)((fraction << (int)FILTER_SEGMENT_BITS & self->phase_mask) ^ self->phase_middle)};
    cursor->position += (uint64_t)cursor->step * LANES;
    if (has_step_delta) {
        cursor->position += (uint64_t)cursor->step_delta * (LANES * (LANES - 1) / 2);
        cursor->step += cursor->step_delta * LANES;
        self->offsets =
            add_offsets(self->offsets, self->offset_deltas.fraction, self->offset_deltas.integer);
        self->fractions = self->offsets.fraction + (uint32_t)cursor->position;
    } else {
        self->fractions += (uint32_t)cursor->step * LANES;
    }
    return positions;
}

INLINE vec_u16 multiply_q15(vec_u16 value, vec_u16 fraction)
{
    return (vec_u16)_mm512_mulhrs_epi16((__m512i)value, (__m512i)fraction);
}

typedef struct segment_table {
    __m512i halves[2];
} segment_table;

INLINE segment_table load_table(const int16_t table[FILTER_SEGMENTS][2])
{
    segment_table loaded = {{_mm512_loadu_si512(table), _mm512_loadu_si512(table + LANES)}};
    KEEP_IN_REGISTER(loaded.halves[0]);
    KEEP_IN_REGISTER(loaded.halves[1]);
    return loaded;
}

INLINE vec_u16 look_up_segment(segment_table table, vec_u16 segment)
{
    return (vec_u16)_mm512_permutex2var_epi32(table.halves[0], (__m512i)segment, table.halves[1]);
}

INLINE vec_i32 gather_pairs(const int16_t *samples, vec_u16 pair_indices, bool needs_two_loads)
{
    __m512i first = _mm512_loadu_si512(samples);
    if (!needs_two_loads)
        return (vec_i32)_mm512_permutexvar_epi16((__m512i)pair_indices, first);
    return (vec_i32)_mm512_permutex2var_epi16(first, (__m512i)pair_indices,
                                              _mm512_loadu_si512(samples + 2 * LANES));
}

INLINE void filter_vectors(lane_cursor *lanes, const polyphase_filter *lowpass, bool has_step_delta,
                           bool needs_two_loads, size_t vector_count, vec_f32 *out)
{
    lane_positions positions[INTERLEAVED_VECTORS];
    vec_u16 previous_totals[INTERLEAVED_VECTORS];
    vec_i32 sums[INTERLEAVED_VECTORS];
    UNROLLED for (size_t i = 0; i < vector_count; i++)
    {
        positions[i] = advance_lane_cursor(lanes, has_step_delta);
        previous_totals[i] = (vec_u16){0};
        sums[i] = (vec_i32){0};
    }
    const coefficient_segments *segments = lowpass->segments;
    _Pragma("GCC unroll 6") for (size_t tap = 0; tap < lowpass->taps; tap += 2, segments++)
    {
        segment_table midpoints = load_table(segments->midpoints);
        segment_table deltas = load_table(segments->deltas);
        UNROLLED for (size_t i = 0; i < vector_count; i++)
        {
            vec_u16 total = look_up_segment(midpoints, positions[i].segment) +
                            multiply_q15(look_up_segment(deltas, positions[i].segment),
                                         positions[i].segment_offset);
            if (tap == FILTER_QUADRATIC_TAP && filter_is_short(lowpass))
                total +=
                    multiply_q15(lanes->quadratic_term, multiply_q15(positions[i].segment_offset,
                                                                     positions[i].segment_offset));
            sums[i] =
                vec_multiply_add_pairs(sums[i],
                                       gather_pairs(positions[i].samples + tap,
                                                    positions[i].pair_indices, needs_two_loads),
                                       (vec_i32)(total - previous_totals[i]));
            previous_totals[i] = total;
        }
    }
    UNROLLED for (size_t i = 0; i < vector_count; i++) out[i] = vec_to_float(sums[i]);
}

INLINE void resample_segments(const int16_t *source, polyphase_filter lowpass, resample_cursor cursor,
                              bool has_step_delta, bool needs_two_loads, sink output, size_t frames)
{
    lane_cursor lanes = make_lane_cursor(source, &lowpass, cursor, has_step_delta);
    vec_f32 samples[INTERLEAVED_VECTORS];
    const size_t batch_frames = (size_t)INTERLEAVED_VECTORS * LANES;
    for (; frames >= batch_frames; frames -= batch_frames) {
        // This barrier stops the compiler from hoisting every segment load, which spills.
        __asm__("" : "+r"(lowpass.segments));
        filter_vectors(&lanes, &lowpass, has_step_delta, needs_two_loads, INTERLEAVED_VECTORS,
                       samples);
        sink_write(&output, samples, INTERLEAVED_VECTORS);
    }
    for (; frames; frames -= LANES) {
        filter_vectors(&lanes, &lowpass, has_step_delta, needs_two_loads, 1, samples);
        if (frames < LANES) {
            sink_write_partial(&output, samples[0], frames);
            return;
        }
        sink_write(&output, samples, 1);
    }
}
