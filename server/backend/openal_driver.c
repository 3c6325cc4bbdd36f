// The OpenAL Soft driver. A thread keeps the buffer queue of one source full, and the source's
// channels go directly to the speakers. OpenAL has one current context, so only one stream plays at
// a time.
#include "backend/channel_map.h"
#include "backend/driver.h"
#include "backend/openal_library.h"
#include "backend/realtime.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// OpenAL consumes one period at a time, or two if it is late. The queue holds four periods.
static constexpr int BUFFER_COUNT = 8;
static constexpr uint32_t BUFFERS_PER_PERIOD = 2;
static constexpr int DEFAULT_PERIODS_PER_SECOND = 50;
static constexpr int MAX_PERIODS_PER_SECOND = 100;

typedef struct openal_stream {
    const openal_library *al;
    stream_host *host;
    ALCdevice *device;
    ALCcontext *context;
    unsigned source;
    unsigned buffers[BUFFER_COUNT];
    int sample_format;
    channel_map map;
    uint32_t buffer_frames;
    float *mix;
    float *samples;
    uv_thread_t thread;
    atomic_bool is_running;
} openal_stream;

// The rate and the channel count are left 0, because OpenAL reports them only for an open device.
static bool openal_list(output_device_visitor visit, void *user, error_info *error)
{
    const openal_library *al = openal_library_get(error);
    if (!al)
        return false;
    const char *default_specifier = al->alcGetString(nullptr, ALC_DEFAULT_ALL_DEVICES_SPECIFIER);
    char *default_name = memory_copy_string(default_specifier ? default_specifier : "");
    const char *name = al->alcGetString(nullptr, ALC_ALL_DEVICES_SPECIFIER);
    for (; name && *name; name += strlen(name) + 1) {
        visit(user, &(output_device){
                        .id = name, .name = name, .is_default = strcmp(name, default_name) == 0});
    }
    free(default_name);
    return true;
}

static int get_device_integer(const openal_stream *stream, int name, int default_value)
{
    int value = default_value;
    stream->al->alcGetIntegerv(stream->device, name, 1, &value);
    return value;
}

static int get_source_integer(const openal_stream *stream, int name)
{
    int value = 0;
    stream->al->alGetSourcei(stream->source, name, &value);
    return value;
}

static void queue_buffer(openal_stream *stream, unsigned buffer)
{
    const output_request *request = &stream->host->request;
    request->render(request->user, stream->mix, stream->buffer_frames);
    channel_map_apply(&stream->map, stream->mix, stream->samples, stream->buffer_frames);
    size_t size = stream->buffer_frames * stream->map.device.channels * sizeof(float);
    stream->al->alBufferData(buffer, stream->sample_format, stream->samples, (int)size,
                             (int)request->format.rate);
    stream->al->alSourceQueueBuffers(stream->source, 1, &buffer);
}

static void refill_queue(openal_stream *stream)
{
    // The state is read before the count. Otherwise a source that stopped between the two reads
    // would restart with played buffers still in its queue.
    bool is_underrun = get_source_integer(stream, AL_SOURCE_STATE) != AL_PLAYING;
    int processed_count = get_source_integer(stream, AL_BUFFERS_PROCESSED);
    unsigned processed_buffers[BUFFER_COUNT];
    stream->al->alSourceUnqueueBuffers(stream->source, processed_count, processed_buffers);
    for (int i = 0; i < processed_count; i++)
        queue_buffer(stream, processed_buffers[i]);
    if (is_underrun) {
        stream_host_count_underrun(stream->host);
        stream->al->alSourcePlay(stream->source);
    }
}

static void run_render_thread(void *argument)
{
    openal_stream *stream = argument;
    realtime_enter();
    for (int i = 0; i < BUFFER_COUNT; i++)
        queue_buffer(stream, stream->buffers[i]);
    stream->al->alSourcePlay(stream->source);
    uint32_t rate = stream->host->request.format.rate;
    while (atomic_load(&stream->is_running)) {
        if (!get_device_integer(stream, ALC_CONNECTED, true)) {
            stream_host_report_lost(stream->host);
            break;
        }
        refill_queue(stream);
        realtime_sleep(stream->buffer_frames * UINT64_C(1000000000) / rate / 2);
    }
    realtime_leave();
}

// OpenAL spatialises a mono source, so a mono mix is sent as stereo.
static bool choose_sample_format(openal_stream *stream, uint32_t speakers, error_info *error)
{
    static const struct {
        uint32_t channels;
        int format;
    } formats[] = {{2, AL_FORMAT_STEREO_FLOAT32},
                   {4, AL_FORMAT_QUAD32},
                   {6, AL_FORMAT_51CHN32},
                   {7, AL_FORMAT_61CHN32},
                   {8, AL_FORMAT_71CHN32}};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        uint32_t channels = formats[i].channels;
        device_layout layout = {channel_map_guess_speakers(channels), channels, SAMPLE_F32};
        stream->sample_format = formats[i].format;
        if (channel_map_init(&stream->map, speakers, layout))
            return true;
    }
    return set_error(error, ERROR_CODE_DEVICE,
                     "OpenAL has no height speakers; choose another --layout");
}

static bool init_stream(openal_stream *stream, const char *id, error_info *error)
{
    const openal_library *al = stream->al;
    int rate = (int)stream->host->request.format.rate;
    // The mix is final, so OpenAL's HRTF and limiter are disabled. A 0 terminates the list.
    const int attributes[] = {
        ALC_HRTF_SOFT, false, ALC_OUTPUT_LIMITER_SOFT, false, rate ? ALC_FREQUENCY : 0, rate, 0};
    stream->device = al->alcOpenDevice(id);
    stream->context = stream->device ? al->alcCreateContext(stream->device, attributes) : nullptr;
    if (!stream->context)
        return set_error(error, ERROR_CODE_DEVICE, "OpenAL cannot open %s",
                         id ? id : "a sound device");

    output_format native = fallback_format;
    native.rate = (uint32_t)get_device_integer(stream, ALC_FREQUENCY, (int)native.rate);
    const char *name = al->alcGetString(stream->device, ALC_ALL_DEVICES_SPECIFIER);
    output_format format = stream_host_resolve_format(stream->host, native, name ? name : "OpenAL");
    if (!choose_sample_format(stream, format.speakers, error))
        return false;

    int periods_per_second = get_device_integer(stream, ALC_REFRESH, DEFAULT_PERIODS_PER_SECOND);
    if (periods_per_second < 1 || periods_per_second > MAX_PERIODS_PER_SECOND)
        periods_per_second = MAX_PERIODS_PER_SECOND;
    uint32_t frames = format.rate / (uint32_t)periods_per_second / BUFFERS_PER_PERIOD;
    stream->buffer_frames = MAX(frames, format.block_frames);
    stream->mix = memory_allocate(stream->buffer_frames, stream->map.mix_channels * sizeof(float));
    stream->samples =
        memory_allocate(stream->buffer_frames, stream->map.device.channels * sizeof(float));
    return true;
}

static void openal_close(void *driver_stream)
{
    openal_stream *stream = driver_stream;
    if (stream->context)
        stream->al->alcDestroyContext(stream->context);
    if (stream->device)
        stream->al->alcCloseDevice(stream->device);
    free(stream->mix);
    free(stream->samples);
    free(stream);
}

static void *openal_open(stream_host *host, const char *id, error_info *error)
{
    const openal_library *al = openal_library_get(error);
    if (!al)
        return nullptr;
    openal_stream *stream = memory_allocate(1, sizeof *stream);
    stream->host = host;
    stream->al = al;
    if (init_stream(stream, id, error))
        return stream;
    openal_close(stream);
    return nullptr;
}

static void openal_stop(void *driver_stream)
{
    openal_stream *stream = driver_stream;
    if (atomic_exchange(&stream->is_running, false))
        uv_thread_join(&stream->thread);
    stream->al->alDeleteSources(1, &stream->source);
    stream->al->alDeleteBuffers(BUFFER_COUNT, stream->buffers);
    stream->al->alcMakeContextCurrent(nullptr);
}

static bool openal_start(void *driver_stream, error_info *error)
{
    openal_stream *stream = driver_stream;
    const openal_library *al = stream->al;
    al->alcMakeContextCurrent(stream->context);
    al->alGetError();
    al->alGenSources(1, &stream->source);
    al->alGenBuffers(BUFFER_COUNT, stream->buffers);
    al->alSourcei(stream->source, AL_DIRECT_CHANNELS_SOFT, true);
    atomic_store(&stream->is_running, true);
    if (!al->alGetError() && uv_thread_create(&stream->thread, run_render_thread, stream) == 0)
        return true;
    atomic_store(&stream->is_running, false);
    openal_stop(stream);
    return set_error(error, ERROR_CODE_DEVICE,
                     "OpenAL cannot play on \"%s\"; the implementation must be OpenAL Soft",
                     stream->host->device_name);
}

const driver openal_driver = {
    .name = "openal",
    .list = openal_list,
    .open = openal_open,
    .start = openal_start,
    .stop = openal_stop,
    .close = openal_close,
};
