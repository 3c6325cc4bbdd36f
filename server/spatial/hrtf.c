#include "spatial/hrtf_private.h"

#include "base/memory.h"

#include <stdatomic.h>
#include <stdlib.h>

static_assert(HRTF_TABLE_TAPS + FIR_DELAY_TAPS == FIR_TAP_GROUP,
              "a filter and its fractional delay must fill one tap group");

static constexpr int BATCH_SIZE = 2 * HRTF_AZIMUTHS; // filters that are resampled together

static int16_t *get_last_tap(const hrtf_set *self, size_t row)
{
    return self->rows + (row + 1) * self->tap_count - 1;
}

static void copy_rows(hrtf_set *self, const hrtf_table *table)
{
    for (size_t row = 0; row < (size_t)HRTF_CELLS * EAR_COUNT; row++) {
        int16_t *last_tap = get_last_tap(self, row);
        for (int tap = 0; tap < HRTF_TABLE_TAPS; tap++)
            last_tap[-tap] = table->taps[row / EAR_COUNT][row % EAR_COUNT][tap];
    }
}

// Resamples BATCH_SIZE rows. Each tap is a delayed impulse, so applying the same delay at the new
// rate preserves the frequency response.
static void convert_batch(hrtf_set *self, const hrtf_table *table, size_t first_row,
                          float (*sums)[BATCH_SIZE])
{
    uint32_t length = self->tap_count - FIR_DELAY_TAPS;
    for (size_t tap = 0; tap < HRTF_TABLE_TAPS; tap++) {
        float values[BATCH_SIZE];
        for (size_t i = 0; i < BATCH_SIZE; i++) {
            size_t cell = (first_row + i) / EAR_COUNT;
            values[i] = table->taps[cell][i % EAR_COUNT][tap];
        }
        float weights[FIR_DELAY_TAPS];
        float delay_frames = (float)tap * self->frames_per_table_frame;
        uint32_t integer_delay =
            fractional_delay_get_taps(&self->delay_filters, delay_frames, weights);
        mix_target targets[FIR_DELAY_TAPS];
        size_t count = 0;
        for (; count < FIR_DELAY_TAPS && integer_delay + count < length; count++)
            targets[count] = (mix_target){sums[integer_delay + count], weights[count], 0};
        self->simd->mix_f32(values, BATCH_SIZE, targets, count);
    }
    for (uint32_t tap = 0; tap < length; tap++) {
        float peak = self->simd->measure_peak(sums[tap], BATCH_SIZE);
        int16_t rounded[BATCH_SIZE];
        self->simd->quantize(sums[tap], BATCH_SIZE, peak > INT16_MAX ? INT16_MAX / peak : 1,
                             rounded);
        for (size_t i = 0; i < BATCH_SIZE; i++) {
            *(get_last_tap(self, first_row + i) - tap) = rounded[i];
            sums[tap][i] = 0;
        }
    }
}

static void convert_rows(hrtf_set *self, const hrtf_table *table)
{
    float (*sums)[BATCH_SIZE] = memory_allocate(self->tap_count, sizeof *sums);
    for (size_t first_row = 0; first_row < (size_t)HRTF_CELLS * EAR_COUNT; first_row += BATCH_SIZE)
        convert_batch(self, table, first_row, sums);
    free(sums);
}

hrtf_set *hrtf_create(const hrtf_table *table, uint32_t rate, const kernels *simd)
{
    static atomic_uint next_id;
    hrtf_set *self = memory_allocate(1, sizeof *self);
    self->simd = simd;
    self->tap_count = hrtf_get_tap_count(rate);
    self->id = atomic_fetch_add(&next_id, 1);
    self->frames_per_table_frame = (float)rate / HRTF_TABLE_RATE;
    self->rows = memory_allocate_aligned((size_t)HRTF_CELLS * EAR_COUNT * self->tap_count,
                                         sizeof *self->rows);
    fractional_delay_design(&self->delay_filters, rate);
    for (size_t cell = 0; cell < HRTF_CELLS; cell++)
        self->delays[cell] = table->delays[cell] * self->frames_per_table_frame;
    if (rate == HRTF_TABLE_RATE)
        copy_rows(self, table);
    else
        convert_rows(self, table);
    return self;
}

void hrtf_destroy(hrtf_set *self)
{
    if (self)
        memory_free_aligned(self->rows);
    free(self);
}
