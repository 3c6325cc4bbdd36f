// The reverb effect. Its impulse response is two bands of noise, each with its own exponential
// decay, and a louder start for the early reflections. Each speaker has its own deterministic
// noise.
#include "dsp/svf.h"
#include "effects/convolution_stage.h"
#include "effects/impulse_response.h"

#include <math.h>

static constexpr double CROSSOVER_HZ = 4000.0;
static constexpr double TREBLE_CUTOFF_HZ = 14000.0;
static constexpr double TREBLE_GAIN = 0.5;
static constexpr double MAX_DAMPING = 3.0; // additional treble decay rate, relative to the bass
// Treble damping slightly shortens the overall decay; a longer bass decay compensates.
static constexpr double BASS_TIME_FACTOR = 1.02;
static constexpr double LENGTH_FACTOR = 1.2;      // times `time`; the response ends at -72 dB
static constexpr double EARLY_TIME_FACTOR = 0.02; // times `time`
static constexpr double MAX_EARLY_ENERGY = 0.5;   // as a fraction of the total
static constexpr double NEPERS_IN_60_DB = 3 * M_LN10;

#define ROOM_FIELDS                                                                                \
    (MSG_REVERB_SETTINGS_TIME | MSG_REVERB_SETTINGS_DECAY | MSG_REVERB_SETTINGS_PRE_DELAY_MS |     \
     MSG_REVERB_SETTINGS_DAMPING)

static const msg_reverb_settings presets[] = {
    [MSG_REVERB_PRESET_ROOM] = {.time = 0.5F, .decay = 0.4F, .pre_delay_ms = 5, .damping = 0.6F},
    [MSG_REVERB_PRESET_CHAMBER] = {.time = 1.2F,
                                   .decay = 0.6F,
                                   .pre_delay_ms = 12,
                                   .damping = 0.4F},
    [MSG_REVERB_PRESET_PLATE] = {.time = 1.8F, .decay = 1, .pre_delay_ms = 0, .damping = 0.1F},
    [MSG_REVERB_PRESET_HALL] = {.time = 2.4F, .decay = 0.8F, .pre_delay_ms = 25, .damping = 0.5F},
    [MSG_REVERB_PRESET_CATHEDRAL] = {.time = 6, .decay = 0.9F, .pre_delay_ms = 45, .damping = 0.6F},
    [MSG_REVERB_PRESET_CAVE] = {.time = 4, .decay = 0.5F, .pre_delay_ms = 60, .damping = 0.2F},
};

static void fill_missing_room_fields(msg_reverb_settings *settings,
                                     const msg_reverb_settings *fallback)
{
    if (!(settings->present & MSG_REVERB_SETTINGS_TIME))
        settings->time = fallback->time;
    if (!(settings->present & MSG_REVERB_SETTINGS_DECAY))
        settings->decay = fallback->decay;
    if (!(settings->present & MSG_REVERB_SETTINGS_PRE_DELAY_MS))
        settings->pre_delay_ms = fallback->pre_delay_ms;
    if (!(settings->present & MSG_REVERB_SETTINGS_DAMPING))
        settings->damping = fallback->damping;
    settings->present |= ROOM_FIELDS;
}

static bool is_same_room(const msg_reverb_settings *a, const msg_reverb_settings *b)
{
    return a->time == b->time && a->decay == b->decay && a->pre_delay_ms == b->pre_delay_ms &&
           a->damping == b->damping;
}

static uint32_t compute_pre_delay_frames(const msg_reverb_settings *settings, uint32_t rate)
{
    return (uint32_t)lrint((double)settings->pre_delay_ms * rate / 1000);
}

static uint64_t expand_settings(void *untyped_settings)
{
    msg_reverb_settings *settings = untyped_settings;
    if (settings->present & MSG_REVERB_SETTINGS_PRESET)
        fill_missing_room_fields(settings, &presets[settings->preset]);
    settings->present &= ~MSG_REVERB_SETTINGS_PRESET;
    return settings->present;
}

static bool begin_change(void *state, effect_change *change, error_info *error)
{
    convolution_stage *self = state;
    msg_reverb_settings *settings = change->settings;
    if (self->pending && !(settings->present & ROOM_FIELDS))
        return true;
    fill_missing_room_fields(settings, change->previous_settings);
    if (self->pending && self->pending == self->current &&
        is_same_room(settings, &self->current->reverb_settings))
        return true;

    uint32_t rate = change->format.rate;
    uint64_t frames = compute_pre_delay_frames(settings, rate) +
                      (uint64_t)(LENGTH_FACTOR * settings->time * rate);
    ir_instance *instance = convolution_stage_begin_change(self, change, frames, nullptr, error);
    if (instance)
        instance->reverb_settings = *settings;
    return instance != nullptr;
}

// Returns +1 or -1, from the top bit of Knuth's 64-bit linear congruential generator.
static double generate_random_sign(uint64_t *seed)
{
    *seed = *seed * 6364136223846793005ULL + 1442695040888963407ULL;
    return (double)(int)(*seed >> 63U) * 2 - 1;
}

static void generate_channel(const msg_reverb_settings *settings, double rate, uint64_t seed,
                             double gain, float *out, uint32_t frames)
{
    double crossover = svf_compute_tuning(fmin(CROSSOVER_HZ, rate / 5), rate);
    const svf lowpass = {crossover, M_SQRT2, 0, 0, 1};
    const svf highpass = {crossover, M_SQRT2, 1, -M_SQRT2, -1};
    const svf treble_lowpass = {svf_compute_tuning(TREBLE_CUTOFF_HZ, rate), M_SQRT2, 0, 0, 1};
    double states[5][2] = {{0}};

    double decay_rate = NEPERS_IN_60_DB / (BASS_TIME_FACTOR * settings->time * rate);
    double bass_decay = exp(-decay_rate);
    double treble_decay = exp(-decay_rate * (1 + MAX_DAMPING * settings->damping));
    double early_decay = exp(-1 / (EARLY_TIME_FACTOR * settings->time * rate));
    // The early envelope's power sums to `early_fraction`, and the late one's to the rest of 1.
    double early_fraction = MAX_EARLY_ENERGY * (1 - settings->decay);
    double late_power = (1 - early_fraction) * (1 - bass_decay * bass_decay);
    double early_power = early_fraction * (1 - bass_decay * bass_decay * early_decay);
    double bass_level = gain;
    double treble_level = gain * TREBLE_GAIN;
    for (uint32_t frame = 0; frame < frames; frame++) {
        double noise = generate_random_sign(&seed);
        double bass =
            svf_process_sample(&lowpass, states[1], svf_process_sample(&lowpass, states[0], noise));
        double treble = svf_process_sample(&highpass, states[3],
                                           svf_process_sample(&highpass, states[2], noise));
        treble = svf_process_sample(&treble_lowpass, states[4], treble);
        out[frame] =
            (float)(sqrt(late_power + early_power) * (bass * bass_level + treble * treble_level));
        bass_level *= bass_decay;
        treble_level *= treble_decay;
        early_power *= early_decay;
    }
}

static bool fill_kernel(const effect_change *change)
{
    const ir_instance *instance = change->prepared_data;
    const effect_format *format = &change->format;
    uint32_t speaker_count = format->channels - !!(format->speakers & SPEAKER_BIT(SPEAKER_AT_LFE));
    // With more than two speakers, the total power equals that of two.
    double gain = speaker_count > 2 ? sqrt(2.0 / speaker_count) : 1;
    uint32_t start = compute_pre_delay_frames(&instance->reverb_settings, format->rate);
    for (uint32_t channel = 0; channel < format->channels; channel++) {
        speaker position = effect_format_get_speaker(format, channel);
        if (position != SPEAKER_AT_LFE)
            generate_channel(&instance->reverb_settings, format->rate, position + 1U, gain,
                             impulse_response_get_plane(&instance->kernel, channel) + start,
                             instance->kernel.frames - start);
    }
    return true;
}

static size_t create(void *state, const effect_format *format)
{
    static const convolution_stage_type type = {.is_diffuse = true,
                                                .wet_bit = MSG_REVERB_SETTINGS_WET,
                                                .dry_bit = MSG_REVERB_SETTINGS_DRY,
                                                .fill_kernel = fill_kernel};
    return convolution_stage_init(state, &type, format);
}

const effect_type reverb_effect = {
    .name = "reverb",
    .settings_type = &voltex__msg_reverb_settings_type,
    .expand_settings = expand_settings,
    .create = create,
    .begin_change = begin_change,
    CONVOLUTION_STAGE_HOOKS,
};
