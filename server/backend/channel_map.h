// Routes the mixer's channels to a device's speakers, and converts them to the device's sample
// type. A `speakers` value is a mask of SPEAKER_BIT. The caller owns each map. No function
// allocates, and any thread may call.
#ifndef VOLTEX_BACKEND_CHANNEL_MAP_H
#define VOLTEX_BACKEND_CHANNEL_MAP_H

#include "base/speaker.h"

#include <stdint.h>

// Samples are little-endian. A sample with fewer valid bits than its container is left-justified,
// so it needs no type of its own.
typedef enum sample_type : uint8_t {
    SAMPLE_F32,
    SAMPLE_S16,
    SAMPLE_S24,
    SAMPLE_S32,
} sample_type;

typedef struct device_layout {
    uint32_t speakers;
    uint32_t channels; // channels without a speaker are silent
    sample_type type;
} device_layout;

typedef struct channel_map {
    device_layout device;
    uint32_t mix_channels;
    uint32_t route_count;
    struct {
        uint8_t mix_channel, device_channel;
    } routes[SPEAKER_POSITION_COUNT];
} channel_map;

uint32_t channel_map_count_speakers(uint32_t speakers);

// Returns the conventional speaker mask for a device that reports only its channel count.
uint32_t channel_map_guess_speakers(uint32_t channel_count);

// Returns the first mask in the 0-terminated `layouts` that maps onto `device_speakers`, or stereo
// if none does.
uint32_t channel_map_choose_layout(const uint32_t *layouts, uint32_t device_speakers);

// Returns false if a channel of the mix has no speaker on `device`, so that a downmix is required.
bool channel_map_init(channel_map *map, uint32_t mix_speakers, device_layout device);

// Returns whether the device accepts the mixer's frames without conversion.
bool channel_map_is_identity(const channel_map *map);

void channel_map_apply(const channel_map *map, const float *mix, void *device_buffer,
                       uint32_t frames);

#endif
