// The serialised form of an HRTF: a fixed-size block with no pointers, independent of the output
// rate. Each direction has a short, nearly minimum-phase filter per ear, and a separate interaural
// delay. Any thread may read a table.
#ifndef VOLTEX_SPATIAL_HRTF_TABLE_H
#define VOLTEX_SPATIAL_HRTF_TABLE_H

#include "protocol/support/error.h"

#include <stddef.h>
#include <stdint.h>

constexpr int HRTF_TABLE_MAGIC = 0x31465248;
constexpr int HRTF_TABLE_RATE = 48000;
constexpr int HRTF_TABLE_TAPS = 40;
constexpr int HRTF_TABLE_UNITY_GAIN = 4096; // tap value for a gain of 1
constexpr int HRTF_TABLE_MAX_DELAY = 48;    // in frames
constexpr int HRTF_STEP_DEGREES = 5;
constexpr int HRTF_AZIMUTHS = 360 / HRTF_STEP_DEGREES;       // clockwise from the front
constexpr int HRTF_ELEVATIONS = 180 / HRTF_STEP_DEGREES + 1; // upward from straight down
// A cell's index is elevation * HRTF_AZIMUTHS + azimuth.
constexpr int HRTF_CELLS = HRTF_AZIMUTHS * HRTF_ELEVATIONS;
constexpr int EAR_COUNT = 2; // 0 is left, 1 is right

typedef struct hrtf_table {
    uint32_t magic;
    float delays[HRTF_CELLS]; // frames by which the left ear lags the right
    int16_t taps[HRTF_CELLS][EAR_COUNT][HRTF_TABLE_TAPS];
} hrtf_table;

// Validates `bytes`, which must have malloc's alignment. Returns them as a table, or nullptr.
[[nodiscard]] const hrtf_table *hrtf_table_check(const void *bytes, size_t size, error_info *error);

// Returns the built-in table: the KEMAR dummy head as measured by Bill Gardner and Keith Martin,
// MIT Media Lab, 1994.
const hrtf_table *hrtf_table_get_default(void);

#endif
