// Wine supports only float samples at the default period, so a fake device covers the other cases.
#include "backend/wasapi_setup.h"
#include "tests/unit/suite.h"

#include <mmreg.h>

typedef struct fake_device {
    WORD tag, bits, channels;
    DWORD rate, speakers;    // speakers = 0 selects a plain WAVEFORMATEX
    UINT32 step, min_period; // 0 if IAudioClient3 is unavailable
    bool is_period_locked;
    HRESULT initialise_result;
} fake_device;

static fake_device fake;
static struct {
    int references;
    UINT32 short_period;
    DWORD flags;
    REFERENCE_TIME buffer;
    WAVEFORMATEX format;
} recorded;

static ULONG WINAPI release_client(IAudioClient3 *client)
{
    (void)client;
    return (ULONG)--recorded.references;
}

static HRESULT WINAPI get_mix_format(IAudioClient3 *client, WAVEFORMATEX **format)
{
    (void)client;
    WAVEFORMATEXTENSIBLE *mix = CoTaskMemAlloc(sizeof *mix);
    *mix = (WAVEFORMATEXTENSIBLE){
        .Format = {.wFormatTag = fake.speakers ? WAVE_FORMAT_EXTENSIBLE : fake.tag,
                   .nChannels = fake.channels,
                   .nSamplesPerSec = fake.rate,
                   .wBitsPerSample = fake.bits},
        .dwChannelMask = fake.speakers,
        .SubFormat.Data1 = fake.tag};
    *format = &mix->Format;
    return S_OK;
}

static HRESULT WINAPI get_period(IAudioClient3 *client, REFERENCE_TIME *default_period,
                                 REFERENCE_TIME *min_period)
{
    (void)client;
    (void)min_period;
    *default_period = 100000;
    return S_OK;
}

static HRESULT WINAPI get_periods(IAudioClient3 *client, const WAVEFORMATEX *format,
                                  UINT32 *default_period, UINT32 *step, UINT32 *min_period,
                                  UINT32 *max_period)
{
    (void)client;
    *default_period = *max_period = format->nSamplesPerSec / 100;
    *step = fake.step;
    *min_period = fake.min_period;
    return S_OK;
}

static HRESULT WINAPI initialise_client(IAudioClient3 *client, AUDCLNT_SHAREMODE mode, DWORD flags,
                                        REFERENCE_TIME buffer, REFERENCE_TIME period,
                                        const WAVEFORMATEX *format, const GUID *session)
{
    ck_assert(client && mode == AUDCLNT_SHAREMODE_SHARED && period == 0 && !session);
    recorded.flags = flags;
    recorded.buffer = buffer;
    recorded.format = *format;
    return fake.initialise_result;
}

static HRESULT WINAPI initialise_with_short_period(IAudioClient3 *client, DWORD flags,
                                                   UINT32 period, const WAVEFORMATEX *format,
                                                   const GUID *session)
{
    ck_assert(client && !session && period % fake.step == 0 && period >= fake.min_period);
    if (fake.is_period_locked)
        return E_FAIL;
    recorded.flags = flags;
    recorded.short_period = period;
    recorded.format = *format;
    return S_OK;
}

static HRESULT WINAPI activate_client(IMMDevice *device, REFIID interface_id, DWORD context,
                                      PROPVARIANT *parameters, void **object)
{
    static IAudioClient3Vtbl methods = {.Release = release_client,
                                        .GetMixFormat = get_mix_format,
                                        .GetDevicePeriod = get_period,
                                        .GetSharedModeEnginePeriod = get_periods,
                                        .Initialize = initialise_client,
                                        .InitializeSharedAudioStream =
                                            initialise_with_short_period};
    static IAudioClient3 client = {&methods};
    ck_assert(device && context && !parameters);
    if (IsEqualIID(interface_id, &IID_IAudioClient3) && !fake.step)
        return E_NOINTERFACE;
    recorded.references++;
    *object = &client;
    return S_OK;
}

static HRESULT connect_to_fake(fake_device device, output_format *format,
                               wasapi_connection *connection)
{
    static IMMDeviceVtbl methods = {.Activate = activate_client};
    static const uint32_t layouts[] = {0x3F, 0x3, 0x4, 0};
    fake = device;
    memset(&recorded, 0, sizeof recorded);
    stream_host host = {.request = {.format = *format, .layouts = layouts}};
    HRESULT result = wasapi_connect(&(IMMDevice){&methods}, &host, "fake", connection);
    *format = host.request.format;
    ck_assert_int_eq(recorded.references, SUCCEEDED(result));
    return result;
}

static const fake_device default_device = {
    .tag = WAVE_FORMAT_IEEE_FLOAT, .bits = 32, .channels = 2, .rate = 48000, .speakers = 0x3};

static const struct {
    UINT32 step, min_period;
    bool is_locked;
    uint32_t block, short_period, final_block;
} period_cases[] = {
    {0, 0, false, 0, 0, 480},      {480, 480, false, 0, 0, 480},    {32, 128, false, 0, 128, 128},
    {48, 48, false, 0, 144, 144},  {32, 128, false, 200, 224, 200}, {32, 128, false, 64, 128, 64},
    {32, 128, false, 512, 0, 512}, {32, 128, true, 0, 0, 480},
};

START_TEST(the_short_period_is_used_if_supported)
{
    fake_device device = default_device;
    device.step = period_cases[_i].step;
    device.min_period = period_cases[_i].min_period;
    device.is_period_locked = period_cases[_i].is_locked;
    output_format format = {.block_frames = period_cases[_i].block};
    wasapi_connection connection;
    ck_assert_int_eq(connect_to_fake(device, &format, &connection), S_OK);
    ck_assert_uint_eq(recorded.short_period, period_cases[_i].short_period);
    ck_assert_uint_eq(format.block_frames, period_cases[_i].final_block);
    ck_assert_uint_eq(recorded.flags, AUDCLNT_STREAMFLAGS_EVENTCALLBACK);
    if (format.block_frames > 480)
        ck_assert_int_gt(recorded.buffer * 48000 / 10000000, format.block_frames + 480);
}
END_TEST

static const struct {
    fake_device device;
    sample_type type;
    uint32_t speakers;
} mix_format_cases[] = {
    {{.tag = WAVE_FORMAT_PCM, .bits = 16, .channels = 2, .rate = 44100}, SAMPLE_S16, 0x3},
    {{.tag = WAVE_FORMAT_PCM, .bits = 16, .channels = 1, .rate = 16000}, SAMPLE_S16, 0x4},
    {{.tag = WAVE_FORMAT_PCM, .bits = 24, .channels = 6, .rate = 96000, .speakers = 0x60F},
     SAMPLE_S24,
     0x3F},
    {{.tag = WAVE_FORMAT_PCM, .bits = 32, .channels = 4, .rate = 192000, .speakers = 0x33},
     SAMPLE_S32,
     0x3},
    {{.tag = WAVE_FORMAT_IEEE_FLOAT, .bits = 32, .channels = 18, .rate = 48000}, SAMPLE_F32, 0x3},
};

START_TEST(the_mix_format_of_the_device_is_used)
{
    output_format format = {0};
    wasapi_connection connection;
    ck_assert_int_eq(connect_to_fake(mix_format_cases[_i].device, &format, &connection), S_OK);
    ck_assert_uint_eq(format.rate, mix_format_cases[_i].device.rate);
    ck_assert_uint_eq(format.block_frames, format.rate / 100);
    ck_assert_uint_eq(format.speakers, mix_format_cases[_i].speakers);
    ck_assert_int_eq(connection.map.device.type, mix_format_cases[_i].type);
    ck_assert_uint_eq(connection.map.device.channels, mix_format_cases[_i].device.channels);
    ck_assert_uint_eq(recorded.flags, AUDCLNT_STREAMFLAGS_EVENTCALLBACK);
}
END_TEST

START_TEST(windows_converts_an_unsupported_format)
{
    fake_device device = default_device;
    device.bits = _i == 2 ? 64 : 32;
    const output_format requested = {_i == 0 ? 44100 : 48000, _i == 1 ? 0x3F : 0x3, 256};
    output_format format = requested;
    wasapi_connection connection;
    ck_assert_int_eq(connect_to_fake(device, &format, &connection), S_OK);
    ck_assert(memcmp(&format, &requested, sizeof format) == 0);
    ck_assert(recorded.flags & AUDCLNT_STREAMFLAGS_AUTOCONVERTPCM);
    ck_assert_uint_eq(recorded.format.nSamplesPerSec, requested.rate);
    ck_assert_uint_eq(recorded.format.nBlockAlign, _i == 1 ? 24 : 8);
    ck_assert(channel_map_is_identity(&connection.map));
}
END_TEST

START_TEST(an_initialisation_error_is_returned)
{
    fake_device device = default_device;
    device.initialise_result = AUDCLNT_E_DEVICE_IN_USE;
    wasapi_connection connection;
    ck_assert_int_eq(connect_to_fake(device, &(output_format){0}, &connection),
                     AUDCLNT_E_DEVICE_IN_USE);
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, the_short_period_is_used_if_supported, 0, ARRAYSIZE(period_cases));
    tcase_add_loop_test(tests, the_mix_format_of_the_device_is_used, 0,
                        ARRAYSIZE(mix_format_cases));
    tcase_add_loop_test(tests, windows_converts_an_unsupported_format, 0, 3);
    tcase_add_test(tests, an_initialisation_error_is_returned);
}
