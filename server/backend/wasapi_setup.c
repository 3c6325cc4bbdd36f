#include "backend/wasapi_setup.h"

#include "protocol/support/macros.h"

#include <mmreg.h>

static constexpr int TICKS_PER_SECOND = 10000000; // the unit of REFERENCE_TIME
// Unless a block size is requested, the period is at least 128 frames at 48 kHz, even if the
// device's driver offers less.
static constexpr int MAX_PERIODS_PER_SECOND = 375;

// The SubFormat GUID of an extensible format is this value with the format tag in Data1.
static const GUID tagged_subformat = {0, 0, 0x10, {0x80, 0, 0, 0xAA, 0, 0x38, 0x9B, 0x71}};

// Returns false if the sample type is unsupported. layout->speakers is set in either case.
static bool read_layout(const WAVEFORMATEX *format, device_layout *layout)
{
    unsigned long tag = format->wFormatTag;
    *layout = (device_layout){.channels = format->nChannels};
    if (tag == WAVE_FORMAT_EXTENSIBLE) {
        const WAVEFORMATEXTENSIBLE *extensible = (const WAVEFORMATEXTENSIBLE *)format;
        tag = extensible->SubFormat.Data1;
        layout->speakers = extensible->dwChannelMask;
    }
    if (!layout->speakers)
        layout->speakers = channel_map_guess_speakers(layout->channels);

    unsigned bits = format->wBitsPerSample;
    if (tag == WAVE_FORMAT_IEEE_FLOAT)
        return bits == 32;
    layout->type = bits == 16 ? SAMPLE_S16 : bits == 24 ? SAMPLE_S24 : SAMPLE_S32;
    return tag == WAVE_FORMAT_PCM && (bits == 16 || bits == 24 || bits == 32);
}

static WAVEFORMATEXTENSIBLE make_float_format(output_format format)
{
    WORD channels = (WORD)channel_map_count_speakers(format.speakers);
    WAVEFORMATEXTENSIBLE float_format = {
        .Format = {.wFormatTag = WAVE_FORMAT_EXTENSIBLE,
                   .nChannels = channels,
                   .nSamplesPerSec = format.rate,
                   .nAvgBytesPerSec = format.rate * channels * sizeof(float),
                   .nBlockAlign = channels * sizeof(float),
                   .wBitsPerSample = 32,
                   .cbSize = sizeof(WAVEFORMATEXTENSIBLE) - sizeof(WAVEFORMATEX)},
        .Samples.wValidBitsPerSample = 32,
        .dwChannelMask = format.speakers,
        .SubFormat = tagged_subformat,
    };
    float_format.SubFormat.Data1 = WAVE_FORMAT_IEEE_FLOAT;
    return float_format;
}

static HRESULT activate_client(IMMDevice *device, const IID *interface_id, void *client)
{
    return IMMDevice_Activate(device, interface_id, CLSCTX_ALL, nullptr, client);
}

// Returns the shortest supported period that holds `block_frames`, or 0 if that is not shorter than
// the default period.
static uint32_t choose_short_period(IAudioClient3 *client, const WAVEFORMATEX *mix_format,
                                    uint32_t block_frames)
{
    UINT32 default_period, step, min_period, max_period;
    if (FAILED(IAudioClient3_GetSharedModeEnginePeriod(client, mix_format, &default_period, &step,
                                                       &min_period, &max_period)) ||
        step == 0)
        return 0;
    uint32_t requested_period =
        block_frames ? block_frames : mix_format->nSamplesPerSec / MAX_PERIODS_PER_SECOND;
    uint32_t period = (MAX(requested_period, min_period) + step - 1) / step * step;
    return period < default_period ? period : 0;
}

// The attempt uses a separate client, because a client that failed to initialise may reject a
// second attempt.
static bool connect_with_short_period(IMMDevice *device, const WAVEFORMATEX *mix_format,
                                      uint32_t block_frames, wasapi_connection *connection)
{
    IAudioClient3 *client;
    if (FAILED(activate_client(device, &IID_IAudioClient3, &client)))
        return false;
    uint32_t period = choose_short_period(client, mix_format, block_frames);
    if (!period || FAILED(IAudioClient3_InitializeSharedAudioStream(
                       client, AUDCLNT_STREAMFLAGS_EVENTCALLBACK, period, mix_format, nullptr))) {
        IAudioClient3_Release(client);
        return false;
    }
    IAudioClient_Release(connection->client);
    connection->client = (IAudioClient *)client;
    connection->period_frames = period;
    return true;
}

static HRESULT connect_with_default_period(const WAVEFORMATEX *format, DWORD flags,
                                           uint32_t block_frames, wasapi_connection *connection)
{
    REFERENCE_TIME period;
    HRESULT result = IAudioClient_GetDevicePeriod(connection->client, &period, nullptr);
    if (FAILED(result))
        return result;
    REFERENCE_TIME rate = format->nSamplesPerSec;
    connection->period_frames =
        (uint32_t)((period * rate + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND);
    // A duration of 0 selects the minimum buffer. A block that is longer than a period is mixed all
    // at once, so it needs a longer buffer.
    REFERENCE_TIME buffer_duration =
        block_frames > connection->period_frames
            ? 2 * period + block_frames * (REFERENCE_TIME)TICKS_PER_SECOND / rate
            : 0;
    return IAudioClient_Initialize(connection->client, AUDCLNT_SHAREMODE_SHARED,
                                   AUDCLNT_STREAMFLAGS_EVENTCALLBACK | flags, buffer_duration, 0,
                                   format, nullptr);
}

static HRESULT connect_with_mix_format(IMMDevice *device, const WAVEFORMATEX *mix_format,
                                       stream_host *host, const char *name,
                                       wasapi_connection *connection)
{
    device_layout layout;
    bool is_writable = read_layout(mix_format, &layout);
    output_format native = {.rate = mix_format->nSamplesPerSec, .speakers = layout.speakers};
    output_format format = stream_host_resolve_format(host, native, name);

    HRESULT result = S_OK;
    if (is_writable && format.rate == native.rate &&
        channel_map_init(&connection->map, format.speakers, layout)) {
        if (!connect_with_short_period(device, mix_format, format.block_frames, connection))
            result = connect_with_default_period(mix_format, 0, format.block_frames, connection);
    } else {
        // Windows resamples and downmixes, but only with the default period.
        WAVEFORMATEXTENSIBLE float_format = make_float_format(format);
        read_layout(&float_format.Format, &layout);
        channel_map_init(&connection->map, format.speakers, layout);
        DWORD conversion_flags =
            AUDCLNT_STREAMFLAGS_AUTOCONVERTPCM | AUDCLNT_STREAMFLAGS_SRC_DEFAULT_QUALITY;
        result = connect_with_default_period(&float_format.Format, conversion_flags,
                                             format.block_frames, connection);
    }
    native.block_frames = connection->period_frames;
    stream_host_resolve_format(host, native, name);
    return result;
}

HRESULT wasapi_connect(IMMDevice *device, stream_host *host, const char *name,
                       wasapi_connection *connection)
{
    *connection = (wasapi_connection){0};
    HRESULT result = activate_client(device, &IID_IAudioClient, &connection->client);
    if (FAILED(result))
        return result;
    WAVEFORMATEX *mix_format;
    result = IAudioClient_GetMixFormat(connection->client, &mix_format);
    if (SUCCEEDED(result)) {
        result = connect_with_mix_format(device, mix_format, host, name, connection);
        CoTaskMemFree(mix_format);
    }
    if (FAILED(result)) {
        IAudioClient_Release(connection->client);
        connection->client = nullptr;
    }
    return result;
}
