#include "effects/impulse_response.h"

#include "base/memory.h"
#include "dsp/convolution.h"
#include "dsp/pcm_sample.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static constexpr int SINC_ZERO_CROSSINGS = 32; // on each side
static constexpr int SINC_POINTS = 512;        // table entries per zero crossing
static constexpr int CASCADE_BLOCK_FRAMES = 4096;

#define LEFT_SPEAKERS                                                                              \
    (SPEAKER_BIT(SPEAKER_AT_FRONT_LEFT) | SPEAKER_BIT(SPEAKER_AT_BACK_LEFT) |                      \
     SPEAKER_BIT(SPEAKER_AT_FRONT_LEFT_OF_CENTRE) | SPEAKER_BIT(SPEAKER_AT_SIDE_LEFT) |            \
     SPEAKER_BIT(SPEAKER_AT_TOP_FRONT_LEFT) | SPEAKER_BIT(SPEAKER_AT_TOP_BACK_LEFT))
#define RIGHT_SPEAKERS                                                                             \
    (SPEAKER_BIT(SPEAKER_AT_FRONT_RIGHT) | SPEAKER_BIT(SPEAKER_AT_BACK_RIGHT) |                    \
     SPEAKER_BIT(SPEAKER_AT_FRONT_RIGHT_OF_CENTRE) | SPEAKER_BIT(SPEAKER_AT_SIDE_RIGHT) |          \
     SPEAKER_BIT(SPEAKER_AT_TOP_FRONT_RIGHT) | SPEAKER_BIT(SPEAKER_AT_TOP_BACK_RIGHT))

speaker effect_format_get_speaker(const effect_format *format, uint32_t channel)
{
    speaker position = 0;
    for (; position < SPEAKER_POSITION_COUNT; position++) {
        if ((format->speakers & SPEAKER_BIT(position)) && channel-- == 0)
            break;
    }
    return position;
}

// Selects the two clip channels whose mean feeds output `channel`. They are usually the same
// channel.
static void select_clip_channels(const pcm_data *clip, const effect_format *format,
                                 uint32_t channel, uint32_t *clip_channels)
{
    if (clip->channels == 1 || clip->channels == format->channels) {
        clip_channels[0] = clip_channels[1] = clip->channels == 1 ? 0 : channel;
        return;
    }
    speaker position = effect_format_get_speaker(format, channel);
    clip_channels[0] = SPEAKER_BIT(position) & RIGHT_SPEAKERS ? 1 : 0;
    clip_channels[1] = SPEAKER_BIT(position) & LEFT_SPEAKERS ? 0 : 1;
    for (uint32_t plane = 0; plane < clip->channels; plane++) {
        if (clip->speakers[plane] == position)
            clip_channels[0] = clip_channels[1] = plane;
    }
}

// Returns one half of a Blackman-windowed sinc, followed by a zero. The caller frees it.
static float *create_sinc_table(void)
{
    float *table = memory_allocate(SINC_ZERO_CROSSINGS * SINC_POINTS + 2, sizeof *table);
    table[0] = 1;
    for (int point = 1; point < SINC_ZERO_CROSSINGS * SINC_POINTS; point++) {
        double angle = M_PI * point / SINC_POINTS;
        double window = 0.42 + 0.5 * cos(angle / SINC_ZERO_CROSSINGS) +
                        0.08 * cos(2 * angle / SINC_ZERO_CROSSINGS);
        table[point] = (float)(window * sin(angle) / angle);
    }
    return table;
}

// Returns the half-width of the resampling filter, in output frames.
static uint32_t compute_half_width(const pcm_data *clip, uint32_t rate)
{
    return (uint32_t)ceil(SINC_ZERO_CROSSINGS * fmax(1, (double)rate / clip->rate));
}

uint64_t impulse_response_count_clip_frames(const pcm_data *clip, uint32_t rate)
{
    if (clip->rate == rate)
        return clip->frames;
    return (uint64_t)clip->frames * rate / clip->rate + compute_half_width(clip, rate) + 1;
}

// Distributes each input sample over the output with weights that sum to 1, which preserves the
// frequency response. Pre-ringing before frame 0 is mirrored to positive time: dropping it would
// lower the gain, and keeping it would add latency.
static void resample(const float *in, const pcm_data *clip, uint32_t rate, float *out)
{
    float *sinc = create_sinc_table();
    double rate_ratio = (double)rate / clip->rate;
    double bandwidth = fmin(1, 1 / rate_ratio);
    for (uint32_t frame = 0; frame < clip->frames; frame++) {
        double centre = frame * rate_ratio;
        float sample = in[frame] * (float)bandwidth;
        int64_t last = (int64_t)floor(centre + SINC_ZERO_CROSSINGS / bandwidth);
        for (int64_t index = (int64_t)ceil(centre - SINC_ZERO_CROSSINGS / bandwidth); index <= last;
             index++) {
            double position = fabs((double)index - centre) * (bandwidth * SINC_POINTS);
            int point = (int)position;
            float tap = sinc[point] + (sinc[point + 1] - sinc[point]) * (float)(position - point);
            out[llabs(index)] += sample * tap;
        }
    }
    free(sinc);
}

bool impulse_response_convert_clip(const impulse_response *out, const pcm_data *clip,
                                   const effect_format *format)
{
    float *mean = malloc(clip->frames * sizeof *mean);
    if (!mean)
        return false;
    for (uint32_t channel = 0; channel < out->channels; channel++) {
        uint32_t clip_channels[2];
        select_clip_channels(clip, format, channel, clip_channels);
        for (uint32_t frame = 0; frame < clip->frames; frame++)
            mean[frame] = (pcm_get_sample(clip, clip_channels[0], frame) +
                           pcm_get_sample(clip, clip_channels[1], frame)) /
                          2;
        if (clip->rate == format->rate)
            memcpy(impulse_response_get_plane(out, channel), mean, clip->frames * sizeof *mean);
        else
            resample(mean, clip, format->rate, impulse_response_get_plane(out, channel));
    }
    free(mean);
    return true;
}

bool impulse_response_cascade(const impulse_response *out, const impulse_response *first,
                              const impulse_response *second, const kernels *simd)
{
    convolution_shape shape = {CASCADE_BLOCK_FRAMES, second->frames, 1, 1};
    for (uint32_t channel = 0; channel < out->channels; channel++) {
        convolution *convolver =
            convolution_create(simd, shape, impulse_response_get_plane(second, channel));
        if (!convolver)
            return false;
        for (uint32_t start = 0; start < out->frames; start += CASCADE_BLOCK_FRAMES) {
            float in[CASCADE_BLOCK_FRAMES] = {0};
            float result[CASCADE_BLOCK_FRAMES];
            for (uint32_t index = 0; index < CASCADE_BLOCK_FRAMES && start + index < first->frames;
                 index++)
                in[index] = impulse_response_get_plane(first, channel)[start + index];
            convolution_process(convolver, in, result);
            for (uint32_t index = 0; index < CASCADE_BLOCK_FRAMES && start + index < out->frames;
                 index++)
                impulse_response_get_plane(out, channel)[start + index] = result[index];
        }
        convolution_destroy(convolver);
    }
    return true;
}
