// The convolver effect, whose kernel comes from a clip, a list of samples or a spectrum.
#include "dsp/spectrum.h"
#include "effects/convolution_stage.h"
#include "effects/impulse_response.h"

#include <stdlib.h>
#include <string.h>

static bool check_spectrum(const msg_convolver_settings *settings, error_info *error)
{
    size_t bin_count = settings->magnitudes.count;
    if ((settings->present & MSG_CONVOLVER_SETTINGS_PHASES) && settings->phases.count != bin_count)
        return set_error(error, ERROR_CODE_PARAMS,
                         "\"phases\" has %zu items; it must have %zu, as \"magnitudes\" does",
                         settings->phases.count, bin_count);
    if ((settings->present & MSG_CONVOLVER_SETTINGS_MAGNITUDES) &&
        (bin_count < 3 || ((bin_count - 1) & (bin_count - 2))))
        return set_error(
            error, ERROR_CODE_PARAMS,
            "\"magnitudes\" has %zu items; it must have 3, 5, 9, 17 or another power of two "
            "plus one",
            bin_count);
    return true;
}

// Returns the length of the kernel that `change` specifies, before any cascade.
static uint64_t count_input_frames(const effect_change *change)
{
    const msg_convolver_settings *settings = change->settings;
    if (change->clip)
        return change->clip->frames
                   ? impulse_response_count_clip_frames(change->clip, change->format.rate)
                   : 0;
    return settings->magnitudes.count ? 2 * (settings->magnitudes.count - 1)
                                      : settings->samples.count;
}

// Setting any kernel field overwrites all of them, because they are alternatives.
static uint64_t expand_settings(void *untyped_settings)
{
    constexpr uint64_t kernel_fields = MSG_CONVOLVER_SETTINGS_ALL_FIELDS &
                                       ~(MSG_CONVOLVER_SETTINGS_WET | MSG_CONVOLVER_SETTINGS_DRY);
    const msg_convolver_settings *settings = untyped_settings;
    return settings->present | (settings->present & kernel_fields ? kernel_fields : 0);
}

static bool begin_change(void *state, effect_change *change, error_info *error)
{
    convolution_stage *self = state;
    msg_convolver_settings *settings = change->settings;
    // `cascade` applies to this change only, and is not stored as a setting.
    settings->present &= ~MSG_CONVOLVER_SETTINGS_CASCADE;
    int source_count = (change->clip != nullptr) +
                       !!(settings->present & MSG_CONVOLVER_SETTINGS_SAMPLES) +
                       !!(settings->present & MSG_CONVOLVER_SETTINGS_MAGNITUDES);
    if (!check_spectrum(settings, error))
        return false;
    if (source_count == 0 && self->pending && !settings->cascade)
        return true;
    if (source_count != 1)
        return set_error(error, ERROR_CODE_PARAMS,
                         "exactly one of \"clip\", \"samples\" and \"magnitudes\" is required");
    uint64_t frames = count_input_frames(change);
    if (frames == 0)
        return set_error(error, ERROR_CODE_PARAMS, "the kernel is empty");
    ir_instance *base = settings->cascade ? self->pending : nullptr;
    return convolution_stage_begin_change(
        self, change, base ? frames + base->kernel.frames - 1 : frames, base, error);
}

static bool fill_input_kernel(const effect_change *change, const impulse_response *out)
{
    const msg_convolver_settings *settings = change->settings;
    if (change->clip)
        return impulse_response_convert_clip(out, change->clip, &change->format);
    if (settings->magnitudes.count)
        spectrum_to_impulse(settings->magnitudes.items, settings->phases.items, out->frames,
                            out->samples);
    else
        memcpy(out->samples, settings->samples.items, out->frames * sizeof(float));
    for (uint32_t channel = 1; channel < out->channels; channel++)
        memcpy(impulse_response_get_plane(out, channel), out->samples, out->frames * sizeof(float));
    return true;
}

static bool fill_kernel(const effect_change *change)
{
    const ir_instance *instance = change->prepared_data;
    if (!instance->base)
        return fill_input_kernel(change, &instance->kernel);
    impulse_response input_kernel = {nullptr,
                                     instance->kernel.frames - instance->base->kernel.frames + 1,
                                     instance->kernel.channels};
    input_kernel.samples =
        calloc((size_t)input_kernel.frames * input_kernel.channels, sizeof(float));
    bool ok = input_kernel.samples && fill_input_kernel(change, &input_kernel) &&
              impulse_response_cascade(&instance->kernel, &instance->base->kernel, &input_kernel,
                                       change->format.simd);
    free(input_kernel.samples);
    return ok;
}

static size_t create(void *state, const effect_format *format)
{
    static const convolution_stage_type type = {.wet_bit = MSG_CONVOLVER_SETTINGS_WET,
                                                .dry_bit = MSG_CONVOLVER_SETTINGS_DRY,
                                                .fill_kernel = fill_kernel};
    return convolution_stage_init(state, &type, format);
}

const effect_type convolver_effect = {
    .name = "convolver",
    .settings_type = &voltex__msg_convolver_settings_type,
    .expand_settings = expand_settings,
    .create = create,
    .begin_change = begin_change,
    CONVOLUTION_STAGE_HOOKS,
};
