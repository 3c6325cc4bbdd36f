// The cubeb driver, for PulseAudio, PipeWire, ALSA and CoreAudio. cubeb converts rates and layouts.
#include "backend/channel_map.h"
#include "backend/cubeb_library.h"
#include "backend/driver.h"
#include "backend/realtime.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// At a lower latency, a desktop's sound server often misses its own deadlines.
static constexpr uint32_t MIN_LATENCY_MS = 25;
static constexpr uint32_t MAX_RATE = 192000; // the highest rate that cubeb guarantees to accept

typedef struct cubeb_output {
    stream_host *host;
    cubeb *context;
    // A second context, for device queries. A query through `context` would make the mixer thread
    // wait for the monitor thread.
    cubeb *query_context;
    cubeb_stream *stream;
    char *device_id;
    bool follows_default;
    size_t frame_size;
    uint32_t latency_frames;
    bool needs_priority;
    // cubeb does not guarantee that stopping a stream waits for its callback. cubeb_stop() waits by
    // means of these flags.
    atomic_bool is_running;
    atomic_bool is_in_callback;
} cubeb_output;

static cubeb *create_context(error_info *error)
{
    cubeb *context = nullptr;
    if (!cubeb_library_load(error))
        return nullptr;
    if (libcubeb->cubeb_init(&context, "Voltex", nullptr) == CUBEB_OK)
        return context;
    set_error(error, ERROR_CODE_DEVICE, "cubeb found no sound system");
    return nullptr;
}

static bool is_usable(const cubeb_device_info *info)
{
    return info->state == CUBEB_DEVICE_STATE_ENABLED && info->device_id;
}

static output_device describe_device(const cubeb_device_info *info)
{
    return (output_device){
        .id = info->device_id,
        .name = info->friendly_name ? info->friendly_name : info->device_id,
        .rate = info->default_rate,
        .channels = info->max_channels,
        .is_default = (info->preferred & CUBEB_DEVICE_PREF_MULTIMEDIA) != 0,
    };
}

static bool enumerate_devices(cubeb *context, cubeb_device_collection *devices, error_info *error)
{
    return libcubeb->cubeb_enumerate_devices(context, CUBEB_DEVICE_TYPE_OUTPUT, devices) ==
               CUBEB_OK ||
           set_error(error, ERROR_CODE_DEVICE, "cubeb found no sound device");
}

// A missing sound server is not an error, because one may start later.
static bool cubeb_list(output_device_visitor visit, void *user, error_info *error)
{
    cubeb *context = create_context(error);
    if (!context)
        return true;
    cubeb_device_collection devices;
    if (enumerate_devices(context, &devices, error)) {
        for (size_t i = 0; i < devices.count; i++) {
            output_device device = describe_device(&devices.device[i]);
            if (is_usable(&devices.device[i]))
                visit(user, &device);
        }
        libcubeb->cubeb_device_collection_destroy(context, &devices);
    }
    libcubeb->cubeb_destroy(context);
    return true;
}

static long on_data(cubeb_stream *stream, void *user, const void *input, void *samples, long frames)
{
    (void)stream;
    (void)input;
    cubeb_output *self = user;
    atomic_store(&self->is_in_callback, true);
    if (atomic_load(&self->is_running)) {
        if (self->needs_priority && !self->host->underrun_deadline_ns)
            // The priority is raised once after each start. It is never restored, because cubeb
            // owns the thread.
            realtime_enter();
        self->host->request.render(self->host->request.user, samples, (uint32_t)frames);
        stream_host_record_delivery(self->host, self->latency_frames + (uint32_t)frames);
    } else {
        memset(samples, 0, (size_t)frames * self->frame_size);
    }
    atomic_store(&self->is_in_callback, false);
    return frames;
}

static void on_state_changed(cubeb_stream *stream, void *user, cubeb_state state)
{
    (void)stream;
    cubeb_output *self = user;
    if (state == CUBEB_STATE_ERROR)
        stream_host_report_lost(self->host);
}

// Returns the device `id`. If `id` is nullptr, returns the default device, or else the first usable
// one.
static const cubeb_device_info *find_device(const cubeb_device_collection *devices, const char *id)
{
    const cubeb_device_info *first = nullptr;
    for (size_t i = 0; i < devices->count; i++) {
        const cubeb_device_info *info = &devices->device[i];
        if (!is_usable(info))
            continue;
        if (id ? strcmp(info->device_id, id) == 0 : describe_device(info).is_default)
            return info;
        first = first ? first : info;
    }
    return id ? nullptr : first;
}

static uint32_t choose_latency(cubeb *context, cubeb_stream_params *params, uint32_t block_frames)
{
    uint32_t latency = params->rate * MIN_LATENCY_MS / 1000;
    uint32_t min_latency = 0;
    if (libcubeb->cubeb_get_min_latency(context, params, &min_latency) == CUBEB_OK)
        latency = MAX(latency, min_latency);
    return MAX(latency, 2 * block_frames);
}

static bool open_on_device(cubeb_output *self, const cubeb_device_info *info, error_info *error)
{
    output_device device = describe_device(info);
    self->device_id = memory_copy_string(device.id);
    output_format native = {
        device.rate && device.rate <= MAX_RATE ? device.rate : fallback_format.rate,
        channel_map_guess_speakers(device.channels), fallback_format.block_frames};
    output_format format = stream_host_resolve_format(self->host, native, device.name);
    // cubeb's channel bits are the same as WAV's.
    cubeb_stream_params params = {.format = CUBEB_SAMPLE_FLOAT32NE,
                                  .rate = format.rate,
                                  .channels = channel_map_count_speakers(format.speakers),
                                  .layout = format.speakers};
    self->frame_size = params.channels * sizeof(float);
    self->latency_frames = choose_latency(self->context, &params, format.block_frames);
    int result_code =
        libcubeb->cubeb_stream_init(self->context, &self->stream, "Game audio", nullptr, nullptr,
                                    self->follows_default ? nullptr : info->devid, &params,
                                    self->latency_frames, on_data, on_state_changed, self);
    return result_code == CUBEB_OK ||
           set_error(error, ERROR_CODE_DEVICE, "cubeb cannot open \"%s\" at %u Hz with %u channels",
                     device.name, params.rate, params.channels);
}

static bool open_by_id(cubeb_output *self, const char *id, error_info *error)
{
    cubeb_device_collection devices;
    if (!enumerate_devices(self->context, &devices, error))
        return false;
    const cubeb_device_info *info = find_device(&devices, id);
    bool is_open = info ? open_on_device(self, info, error)
                        : set_error(error, ERROR_CODE_DEVICE, "cubeb found no sound device");
    libcubeb->cubeb_device_collection_destroy(self->context, &devices);
    return is_open;
}

static bool is_cubeb_backend(cubeb *context, const char *backend_prefix)
{
    return strncmp(libcubeb->cubeb_get_backend_id(context), backend_prefix,
                   strlen(backend_prefix)) == 0;
}

static void *cubeb_open(stream_host *host, const char *id, error_info *error)
{
    cubeb *context = create_context(error);
    if (!context)
        return nullptr;
    cubeb_output *self = memory_allocate(1, sizeof *self);
    self->host = host;
    self->context = context;
    self->follows_default = !id;
    // Only CoreAudio's callback thread already has real-time priority.
    self->needs_priority = !is_cubeb_backend(context, "audiounit");
    if (open_by_id(self, id, error))
        return self;
    libcubeb->cubeb_destroy(context);
    free(self->device_id);
    free(self);
    return nullptr;
}

static void cubeb_stop(void *driver_stream)
{
    cubeb_output *self = driver_stream;
    atomic_store(&self->is_running, false);
    libcubeb->cubeb_stream_stop(self->stream);
    while (atomic_load(&self->is_in_callback))
        uv_sleep(1);
}

static bool cubeb_start(void *driver_stream, error_info *error)
{
    cubeb_output *self = driver_stream;
    self->host->underrun_deadline_ns = 0;
    atomic_store(&self->is_running, true);
    if (libcubeb->cubeb_stream_start(self->stream) == CUBEB_OK)
        return true;
    cubeb_stop(self);
    return set_error(error, ERROR_CODE_DEVICE, "cubeb cannot start \"%s\"",
                     self->host->device_name);
}

static void cubeb_close(void *driver_stream)
{
    cubeb_output *self = driver_stream;
    libcubeb->cubeb_stream_stop(self->stream); // required even if the stream never started
    libcubeb->cubeb_stream_destroy(self->stream);
    libcubeb->cubeb_destroy(self->context);
    if (self->query_context)
        libcubeb->cubeb_destroy(self->query_context);
    free(self->device_id);
    free(self);
}

// A sound server moves a stream to a new default device, or off a removed device, and cubeb does
// not report the move. ALSA is skipped: it has one device, and enumerating would disturb playback.
static bool cubeb_needs_reopen(void *driver_stream)
{
    cubeb_output *self = driver_stream;
    cubeb_device_collection devices;
    error_info ignored;
    if (is_cubeb_backend(self->context, "alsa"))
        return false;
    if (!self->query_context)
        self->query_context = create_context(&ignored);
    if (!self->query_context || !enumerate_devices(self->query_context, &devices, &ignored))
        return false;
    const cubeb_device_info *expected =
        find_device(&devices, self->follows_default ? nullptr : self->device_id);
    bool needs_reopen = !expected || strcmp(expected->device_id, self->device_id) != 0;
    libcubeb->cubeb_device_collection_destroy(self->query_context, &devices);
    return needs_reopen;
}

const driver system_driver = {
    .name = "cubeb",
    .list = cubeb_list,
    .open = cubeb_open,
    .start = cubeb_start,
    .stop = cubeb_stop,
    .close = cubeb_close,
    .needs_reopen = cubeb_needs_reopen,
};
