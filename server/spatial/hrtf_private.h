// The layout of an hrtf_set, which hrtf.c builds and hrtf_voice.c reads.
#ifndef VOLTEX_SPATIAL_HRTF_PRIVATE_H
#define VOLTEX_SPATIAL_HRTF_PRIVATE_H

#include "spatial/fractional_delay.h"
#include "spatial/hrtf.h"

struct hrtf_set {
    const kernels *simd;
    uint32_t tap_count;
    uint32_t id; // unique per set, so that a voice detects a change of set
    float frames_per_table_frame;
    int16_t *rows; // [cell][ear][tap], in the format of fir_design_params.rows
    float delays[HRTF_CELLS];
    fractional_delay delay_filters;
};

static inline uint32_t hrtf_get_tap_count(uint32_t rate)
{
    return (rate + HRTF_TABLE_RATE - 1) / HRTF_TABLE_RATE * FIR_TAP_GROUP;
}

#endif
