// The output speaker layouts that the mixer supports. The table is static and constant, so any
// thread may use it.
#ifndef VOLTEX_BASE_LAYOUT_H
#define VOLTEX_BASE_LAYOUT_H

#include <stdint.h>

constexpr int LAYOUT_MAX_CHANNELS = 10;

typedef struct speaker_layout {
    const char *name;
    uint32_t speakers; // a mask of SPEAKER_BIT; the channels are in the order of its bits
    uint32_t channels;
    bool is_binaural; // 3D voices are filtered by the HRTF
} speaker_layout;

// The layouts in descending order of channel count, then headphones, then a terminator whose `name`
// is nullptr.
extern const speaker_layout speaker_layouts[];

// Both functions return nullptr if no layout matches. A `speakers` mask never selects headphones,
// and may have the surround pair of quad, 5.1 or 5.1.2 at the back or at the sides.
const speaker_layout *layout_find_by_name(const char *name);
const speaker_layout *layout_find_by_speakers(uint32_t speakers);

#endif
