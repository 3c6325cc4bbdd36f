// Computes the speaker gains of a source for a layout. A panner is a plain value that is immutable
// after panner_init(), so any thread may read it. `gains` always receives one value per channel of
// the layout.
#ifndef VOLTEX_SPATIAL_PANNER_H
#define VOLTEX_SPATIAL_PANNER_H

#include "base/layout.h"
#include "base/speaker.h"
#include "base/vec3.h"

constexpr int PANNER_MAX_CHANNELS = 12;
constexpr int PANNER_MAX_TRIANGLES = 2 * PANNER_MAX_CHANNELS;

typedef struct speaker_triangle {
    vec3 inverse[3];     // dot product with a direction gives each vertex's gain
    uint8_t vertices[3]; // channel indices, or those of the virtual speakers
} speaker_triangle;

typedef struct panner {
    uint32_t channels;
    uint32_t triangle_count;
    uint32_t first_lower_triangle; // index of the first triangle below the horizon
    speaker_triangle triangles[PANNER_MAX_TRIANGLES];
    // Each channel's fraction of the power of a source at the zenith, at the nadir and at full
    // spread.
    float zenith_power[PANNER_MAX_CHANNELS];
    float nadir_power[PANNER_MAX_CHANNELS];
    float diffuse_power[PANNER_MAX_CHANNELS];
    int8_t sides[PANNER_MAX_CHANNELS]; // -1 for left, 0 for centre, 1 for right
    int lfe_channel;                   // -1 if there is none
    // Gains by [source speaker][channel]. For a mono layout, the rows hold left and right gains.
    float mix_matrix[SPEAKER_POSITION_COUNT + 1][PANNER_MAX_CHANNELS];
} panner;

void panner_init(panner *self, const speaker_layout *speakers);

// Pans a source at `offset` (right, up, forward), whose length is `distance`. A `spread` of 0 is a
// point source, and 1 is equal on all speakers. The total power is 1, and the LFE gain is 0. Within
// HEAD_RADIUS, stereo gains approach 1 and surround approaches full spread. Mono is the mean of
// left and right.
//
// The front speakers are at azimuths of 0 and 30 degrees, with one more pair at 110, or two at 90
// and 150. The top pair has an azimuth and an elevation of 45. Quad is at 45 and 135, and the
// surround speakers of 6.1 are at 90 and 180.
void panner_compute_3d_gains(const panner *self, vec3 offset, float distance, float spread,
                             float *gains);

// A pseudo speaker position for the channel of a mono clip.
#define PANNER_MONO_CLIP SPEAKER_POSITION_COUNT

// Routes the channel at `position` of a 2D clip to the same speaker if the layout has it, and
// otherwise as in ITU-R BS.775; back and side speakers replace each other, and LFE is dropped. A
// mono clip has unity gain on front left and right. `pan` attenuates every speaker on the opposite
// side, to 0 at 1 or -1.
void panner_compute_2d_gains(const panner *self, speaker position, float pan, float *gains);

// Returns a channel's gain in a mono downmix: the mean of its left and right gains.
float panner_get_mono_gain(speaker position);

#endif
