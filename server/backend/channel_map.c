#include "backend/channel_map.h"

#include <math.h>
#include <string.h>

uint32_t channel_map_count_speakers(uint32_t speakers)
{
    uint32_t count = 0;
    for (; speakers; speakers &= speakers - 1)
        count++;
    return count;
}

uint32_t channel_map_guess_speakers(uint32_t channel_count)
{
    switch (channel_count) {
    case 1:
        return SPEAKERS_MONO;
    case 4:
        return SPEAKERS_QUAD;
    case 6:
        return SPEAKERS_5_1;
    case 7:
        return SPEAKERS_6_1;
    case 8:
        return SPEAKERS_5_1 | SPEAKERS_SIDE;
    default:
        return SPEAKERS_STEREO;
    }
}

// Returns the mask of the device's speakers that play the mix's channel at `position`, or 0.
static uint32_t find_speakers(speaker position, uint32_t mix_speakers, uint32_t device_speakers)
{
    if (mix_speakers == SPEAKERS_MONO && (device_speakers & SPEAKERS_STEREO) == SPEAKERS_STEREO)
        return SPEAKERS_STEREO;
    uint32_t bit = SPEAKER_BIT(position);
    if (device_speakers & bit)
        return bit;
    // Devices label the surround pair of 5.1 as either back or side, so each substitutes for the
    // other.
    const unsigned shift = SPEAKER_AT_SIDE_LEFT - SPEAKER_AT_BACK_LEFT;
    uint32_t substitute = (bit & SPEAKERS_BACK) << shift | (bit & SPEAKERS_SIDE) >> shift;
    return substitute & device_speakers & ~mix_speakers;
}

bool channel_map_init(channel_map *map, uint32_t mix_speakers, device_layout device)
{
    *map = (channel_map){.device = device};
    for (speaker position = 0; position < SPEAKER_POSITION_COUNT; position++) {
        if (!(mix_speakers & SPEAKER_BIT(position)))
            continue;
        uint32_t targets = find_speakers(position, mix_speakers, device.speakers);
        if (!targets)
            return false;
        for (; targets; targets &= targets - 1) {
            uint32_t below_lowest = (targets - 1) & ~targets;
            uint32_t channel = channel_map_count_speakers(device.speakers & below_lowest);
            if (channel >= device.channels)
                return false;
            map->routes[map->route_count].mix_channel = (uint8_t)map->mix_channels;
            map->routes[map->route_count++].device_channel = (uint8_t)channel;
        }
        map->mix_channels++;
    }
    return true;
}

uint32_t channel_map_choose_layout(const uint32_t *layouts, uint32_t device_speakers)
{
    device_layout device = {device_speakers, channel_map_count_speakers(device_speakers),
                            SAMPLE_F32};
    channel_map map;
    for (; layouts && *layouts; layouts++) {
        if (channel_map_init(&map, *layouts, device))
            return *layouts;
    }
    return SPEAKERS_STEREO;
}

bool channel_map_is_identity(const channel_map *map)
{
    for (uint32_t i = 0; i < map->route_count; i++) {
        if (map->routes[i].mix_channel != map->routes[i].device_channel)
            return false;
    }
    return map->device.type == SAMPLE_F32 && map->device.channels == map->mix_channels;
}

static void store_integer(uint8_t *target, size_t size, float sample)
{
    double full_scale = (double)(1U << (8 * size - 1));
    double scaled = fmin(fmax(sample * full_scale, -full_scale), full_scale - 1);
    uint32_t bits = (uint32_t)lrint(scaled);
    for (size_t byte = 0; byte < size; byte++)
        target[byte] = (uint8_t)(bits >> (8 * byte));
}

void channel_map_apply(const channel_map *map, const float *mix, void *device_buffer,
                       uint32_t frames)
{
    static const size_t sample_sizes[] = {
        [SAMPLE_F32] = 4, [SAMPLE_S16] = 2, [SAMPLE_S24] = 3, [SAMPLE_S32] = 4};
    size_t sample_size = sample_sizes[map->device.type];
    size_t stride = sample_size * map->device.channels;
    memset(device_buffer, 0, stride * frames);
    for (uint32_t i = 0; i < map->route_count; i++) {
        const float *source = mix + map->routes[i].mix_channel;
        uint8_t *target = (uint8_t *)device_buffer + sample_size * map->routes[i].device_channel;
        for (size_t frame = 0; frame < frames; frame++) {
            float sample = source[frame * map->mix_channels];
            if (map->device.type == SAMPLE_F32)
                memcpy(target + frame * stride, &sample, sizeof sample);
            else
                store_integer(target + frame * stride, sample_size, sample);
        }
    }
}
