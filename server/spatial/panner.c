// Surround layouts use Pulkki's vector base amplitude panning (VBAP) between the three speakers
// around a direction. Virtual speakers at the zenith and the nadir close the convex hull, and their
// power is distributed to real speakers.
#include "spatial/panner.h"

#include "protocol/support/macros.h"
#include "spatial/propagation.h"

static constexpr float HALF_POWER = 0.70710678F;

// Indices of the virtual speakers, which follow the real channels.
static constexpr int ZENITH = PANNER_MAX_CHANNELS;
static constexpr int NADIR = ZENITH + 1;
static constexpr int POINT_COUNT = NADIR + 1;

static_assert((int)LAYOUT_MAX_CHANNELS <= PANNER_MAX_CHANNELS,
              "a panner must hold the largest layout");

typedef struct stereo_gains {
    float left;
    float right;
} stereo_gains;

// The ITU-R BS.775 downmix, which omits the LFE channel.
static const stereo_gains stereo_downmix[SPEAKER_POSITION_COUNT + 1] = {
    [SPEAKER_AT_FRONT_LEFT] = {1, 0},
    [SPEAKER_AT_FRONT_RIGHT] = {0, 1},
    [SPEAKER_AT_FRONT_CENTRE] = {HALF_POWER, HALF_POWER},
    [SPEAKER_AT_BACK_LEFT] = {HALF_POWER, 0},
    [SPEAKER_AT_BACK_RIGHT] = {0, HALF_POWER},
    [SPEAKER_AT_FRONT_LEFT_OF_CENTRE] = {0.92388F, 0.38268F},
    [SPEAKER_AT_FRONT_RIGHT_OF_CENTRE] = {0.38268F, 0.92388F},
    [SPEAKER_AT_BACK_CENTRE] = {0.5F, 0.5F},
    [SPEAKER_AT_SIDE_LEFT] = {HALF_POWER, 0},
    [SPEAKER_AT_SIDE_RIGHT] = {0, HALF_POWER},
    [SPEAKER_AT_TOP_CENTRE] = {0.5F, 0.5F},
    [SPEAKER_AT_TOP_FRONT_LEFT] = {HALF_POWER, 0},
    [SPEAKER_AT_TOP_FRONT_CENTRE] = {0.5F, 0.5F},
    [SPEAKER_AT_TOP_FRONT_RIGHT] = {0, HALF_POWER},
    [SPEAKER_AT_TOP_BACK_LEFT] = {HALF_POWER, 0},
    [SPEAKER_AT_TOP_BACK_CENTRE] = {0.5F, 0.5F},
    [SPEAKER_AT_TOP_BACK_RIGHT] = {0, HALF_POWER},
    [PANNER_MONO_CLIP] = {1, 1},
};

#define POSITION_BIT(name) SPEAKER_BIT(SPEAKER_AT_##name)
#define BACK_PAIR (POSITION_BIT(BACK_LEFT) | POSITION_BIT(BACK_RIGHT))
#define SIDE_PAIR (POSITION_BIT(SIDE_LEFT) | POSITION_BIT(SIDE_RIGHT))
#define TOP_PAIR (POSITION_BIT(TOP_FRONT_LEFT) | POSITION_BIT(TOP_FRONT_RIGHT))

// Replacements for a speaker that a surround layout lacks: the first mask that the layout contains
// is used. If there is none, the channel is downmixed to front left and right.
static const uint32_t fallback_speakers[SPEAKER_POSITION_COUNT + 1][2] = {
    [SPEAKER_AT_BACK_LEFT] = {POSITION_BIT(SIDE_LEFT)},
    [SPEAKER_AT_BACK_RIGHT] = {POSITION_BIT(SIDE_RIGHT)},
    [SPEAKER_AT_FRONT_LEFT_OF_CENTRE] = {POSITION_BIT(FRONT_LEFT) | POSITION_BIT(FRONT_CENTRE)},
    [SPEAKER_AT_FRONT_RIGHT_OF_CENTRE] = {POSITION_BIT(FRONT_RIGHT) | POSITION_BIT(FRONT_CENTRE)},
    [SPEAKER_AT_BACK_CENTRE] = {BACK_PAIR, SIDE_PAIR},
    [SPEAKER_AT_SIDE_LEFT] = {POSITION_BIT(BACK_LEFT)},
    [SPEAKER_AT_SIDE_RIGHT] = {POSITION_BIT(BACK_RIGHT)},
    [SPEAKER_AT_TOP_CENTRE] = {TOP_PAIR},
    [SPEAKER_AT_TOP_FRONT_CENTRE] = {TOP_PAIR},
    [SPEAKER_AT_TOP_BACK_LEFT] = {POSITION_BIT(BACK_LEFT), POSITION_BIT(SIDE_LEFT)},
    [SPEAKER_AT_TOP_BACK_CENTRE] = {POSITION_BIT(BACK_CENTRE), BACK_PAIR},
    [SPEAKER_AT_TOP_BACK_RIGHT] = {POSITION_BIT(BACK_RIGHT), POSITION_BIT(SIDE_RIGHT)},
};

static uint32_t count_speakers(uint32_t speakers)
{
    return (uint32_t)__builtin_popcount(speakers);
}

static uint32_t get_channel_index(uint32_t speakers, unsigned position)
{
    return count_speakers(speakers & (SPEAKER_BIT(position) - 1));
}

// Sets `channels` to `value` for each speaker in the mask `selected`.
static void set_channels(uint32_t speakers, uint32_t selected, float value, float *channels)
{
    for (unsigned position = 0; position < SPEAKER_POSITION_COUNT; position++) {
        if (selected & SPEAKER_BIT(position))
            channels[get_channel_index(speakers, position)] = value;
    }
}

static void compute_mix_row(uint32_t speakers, unsigned position, float *gains)
{
    const uint32_t candidates[] = {SPEAKER_BIT(position), fallback_speakers[position][0],
                                   fallback_speakers[position][1]};
    for (size_t i = 0; i < 3; i++) {
        if (candidates[i] && (speakers & candidates[i]) == candidates[i]) {
            set_channels(speakers, candidates[i], 1 / sqrtf((float)count_speakers(candidates[i])),
                         gains);
            return;
        }
    }
    gains[0] = stereo_downmix[position].left;
    gains[1] = stereo_downmix[position].right;
}

// Returns the unsigned azimuth of the left or right speaker `bit` in the layout `speakers`.
static float get_pair_degrees(uint32_t speakers, uint32_t bit)
{
    if (speakers == SPEAKERS_QUAD)
        return bit & BACK_PAIR ? 135 : 45;
    if (bit & SIDE_PAIR)
        return speakers & (BACK_PAIR | POSITION_BIT(BACK_CENTRE)) ? 90 : 110;
    if (bit & BACK_PAIR)
        return speakers & SIDE_PAIR ? 150 : 110;
    return bit & TOP_PAIR ? 45 : 30;
}

static vec3 compute_speaker_direction(uint32_t speakers, unsigned position, float side)
{
    uint32_t bit = SPEAKER_BIT(position);
    float degrees = bit == POSITION_BIT(BACK_CENTRE) ? 180 : side * get_pair_degrees(speakers, bit);
    float azimuth = degrees * (float)(M_PI / 180);
    return vec3_normalize((vec3){sinf(azimuth), bit & TOP_PAIR ? 1 : 0, cosf(azimuth)});
}

// Adds the triangle if it is a face of the speakers' convex hull in the hemisphere that `is_lower`
// selects.
static void add_hull_triangle(panner *self, const vec3 *points, const uint8_t vertices[3],
                              bool is_lower)
{
    vec3 a = points[vertices[0]];
    vec3 b = points[vertices[1]];
    vec3 c = points[vertices[2]];
    float determinant = vec3_dot(a, vec3_cross(b, c));
    if (fabsf(determinant) < 1e-3F || (vertices[2] == NADIR) != is_lower)
        return;
    speaker_triangle face = {{vec3_scale(vec3_cross(b, c), 1 / determinant),
                              vec3_scale(vec3_cross(c, a), 1 / determinant),
                              vec3_scale(vec3_cross(a, b), 1 / determinant)},
                             {vertices[0], vertices[1], vertices[2]}};
    vec3 outward = vec3_add(face.inverse[0], vec3_add(face.inverse[1], face.inverse[2]));
    for (size_t point = 0; point < POINT_COUNT; point++) {
        if (vec3_dot(outward, points[point]) > 1.0001F)
            return;
    }
    if (self->triangle_count < PANNER_MAX_TRIANGLES)
        self->triangles[self->triangle_count++] = face;
}

static void find_triangles(panner *self, const vec3 *points, bool is_lower)
{
    for (int a = 0; a < POINT_COUNT; a++) {
        for (int b = a + 1; b < POINT_COUNT; b++) {
            for (int c = b + 1; c < POINT_COUNT; c++)
                add_hull_triangle(self, points, (uint8_t[]){a, b, c}, is_lower);
        }
    }
}

void panner_init(panner *self, const speaker_layout *speakers)
{
    uint32_t mask = speakers->channels == 1 ? SPEAKERS_STEREO : speakers->speakers;
    *self =
        (panner){.channels = speakers->channels,
                 .lfe_channel =
                     mask & POSITION_BIT(LFE) ? (int)get_channel_index(mask, SPEAKER_AT_LFE) : -1};
    uint32_t directional = mask & ~POSITION_BIT(LFE);
    vec3 points[POINT_COUNT] = {[ZENITH] = {0, 1, 0}, [NADIR] = {0, -1, 0}};
    for (unsigned position = 0; position <= SPEAKER_POSITION_COUNT; position++) {
        compute_mix_row(mask, position, self->mix_matrix[position]);
        if (directional & SPEAKER_BIT(position)) {
            stereo_gains downmix = stereo_downmix[position];
            uint32_t channel = get_channel_index(mask, position);
            self->sides[channel] =
                (int8_t)((downmix.right > downmix.left) - (downmix.right < downmix.left));
            points[channel] = compute_speaker_direction(mask, position, self->sides[channel]);
        }
    }
    if (self->channels <= 2)
        return;
    uint32_t horizontal = directional & ~TOP_PAIR;
    uint32_t zenith_speakers = mask & TOP_PAIR ? TOP_PAIR : horizontal;
    set_channels(mask, zenith_speakers, 1 / (float)count_speakers(zenith_speakers),
                 self->zenith_power);
    set_channels(mask, horizontal, 1 / (float)count_speakers(horizontal), self->nadir_power);
    set_channels(mask, directional, 1 / (float)count_speakers(directional), self->diffuse_power);
    find_triangles(self, points, false);
    self->first_lower_triangle = self->triangle_count;
    find_triangles(self, points, true);
}

static void write_stereo_gains(const panner *self, stereo_gains stereo, float *gains)
{
    if (self->channels == 1) {
        gains[0] = (stereo.left + stereo.right) / 2;
    } else {
        gains[0] = stereo.left;
        gains[1] = stereo.right;
    }
}

// Returns the cosine and sine of (side + 1) * pi / 4 to within 1e-6, several times faster than
// libm.
static stereo_gains compute_equal_power(float side)
{
    float angle = side * (float)(M_PI / 4);
    float square = angle * angle;
    float sine = angle * (1 + square * (-1.0F / 6 + square * (1.0F / 120 - square * 1.9678e-4F)));
    float cosine = 1 + square * (-0.5F + square * (1.0F / 24 - square * 1.3737e-3F));
    return (stereo_gains){fabsf(cosine - sine) * HALF_POWER, fabsf(cosine + sine) * HALF_POWER};
}

static void compute_surround_gains(const panner *self, vec3 direction, float spatial_blend,
                                   float *gains)
{
    float powers[POINT_COUNT] = {0};
    uint32_t index = direction.y < 0 ? self->first_lower_triangle : 0;
    for (; index < self->triangle_count; index++) {
        const speaker_triangle *face = &self->triangles[index];
        float a = vec3_dot(face->inverse[0], direction);
        float b = vec3_dot(face->inverse[1], direction);
        float c = vec3_dot(face->inverse[2], direction);
        float min_weight = MIN(MIN(a, b), c);
        if (min_weight < -1e-5F)
            continue;
        float scale = spatial_blend / (a * a + b * b + c * c + 1e-20F);
        powers[face->vertices[0]] = a * a * scale;
        powers[face->vertices[1]] = b * b * scale;
        powers[face->vertices[2]] = c * c * scale;
        break;
    }
    for (size_t channel = 0; channel < self->channels; channel++) {
        gains[channel] = sqrtf(powers[channel] + powers[ZENITH] * self->zenith_power[channel] +
                               powers[NADIR] * self->nadir_power[channel] +
                               (1 - spatial_blend) * self->diffuse_power[channel]);
    }
}

void panner_compute_3d_gains(const panner *self, vec3 offset, float distance, float spread,
                             float *gains)
{
    float inverse_distance = distance > 1e-9F ? 1 / distance : 0;
    if (self->channels > 2) {
        float spatial_blend = (1 - spread) * spatial_blend_compute(distance);
        compute_surround_gains(self, vec3_scale(offset, inverse_distance), spatial_blend, gains);
        return;
    }
    stereo_gains pan = compute_equal_power(offset.x * inverse_distance * (1 - spread));
    if (distance < HEAD_RADIUS) {
        float spatial_blend = spatial_blend_compute(distance);
        pan =
            (stereo_gains){1 + (pan.left - 1) * spatial_blend, 1 + (pan.right - 1) * spatial_blend};
    }
    write_stereo_gains(self, pan, gains);
}

void panner_compute_2d_gains(const panner *self, speaker position, float pan, float *gains)
{
    const float side_gains[] = {pan > 0 ? 1 - pan : 1, 1, pan < 0 ? 1 + pan : 1};
    const float *row = self->mix_matrix[position];
    if (self->channels <= 2) {
        write_stereo_gains(self, (stereo_gains){row[0] * side_gains[0], row[1] * side_gains[2]},
                           gains);
        return;
    }
    for (uint32_t channel = 0; channel < self->channels; channel++)
        gains[channel] = row[channel] * side_gains[self->sides[channel] + 1];
}

float panner_get_mono_gain(speaker position)
{
    return (stereo_downmix[position].left + stereo_downmix[position].right) / 2;
}
