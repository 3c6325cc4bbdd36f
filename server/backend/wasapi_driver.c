// The WASAPI driver. A thread refills the device's buffer each time Windows signals an event.
#include "backend/realtime.h"
#include "backend/wasapi_device.h"
#include "base/memory.h"

#include <stdlib.h>

// A removed device may stop signalling, so the thread also polls at this interval.
static constexpr int POLL_INTERVAL_MS = 50;
// A device that consumes no frames for this long is lost. A Bluetooth device can need most of
// this time to wake up.
static constexpr int STALL_TIMEOUT_MS = 2000;

typedef struct wasapi_stream {
    stream_host *host;
    wasapi_device device;
    wasapi_connection connection;
    IAudioRenderClient *render_client; // used only by the render thread
    UINT32 buffer_frames;
    float *mix; // nullptr if the mixer writes directly to the device's buffer
    HANDLE buffer_event;
    uv_thread_t thread;
    uv_sem_t start_semaphore;
    HRESULT start_result;
    atomic_bool is_running;
} wasapi_stream;

static HRESULT render_frames(wasapi_stream *stream, UINT32 frames)
{
    BYTE *buffer;
    HRESULT result = IAudioRenderClient_GetBuffer(stream->render_client, frames, &buffer);
    if (FAILED(result))
        return result;
    const output_request *request = &stream->host->request;
    request->render(request->user, stream->mix ? stream->mix : (float *)buffer, frames);
    if (stream->mix)
        channel_map_apply(&stream->connection.map, stream->mix, buffer, frames);
    // The period that is playing has already left the buffer, so it is added.
    stream_host_record_delivery(stream->host,
                                stream->buffer_frames + stream->connection.period_frames);
    return IAudioRenderClient_ReleaseBuffer(stream->render_client, frames, 0);
}

// Returns false when the device is lost.
static bool play_until_stopped(wasapi_stream *stream)
{
    ULONGLONG last_delivery = GetTickCount64();
    for (;;) {
        WaitForSingleObject(stream->buffer_event, POLL_INTERVAL_MS);
        if (!atomic_load(&stream->is_running))
            return true;
        UINT32 queued_frames;
        if (FAILED(IAudioClient_GetCurrentPadding(stream->connection.client, &queued_frames)))
            return false;
        if (queued_frames < stream->buffer_frames) {
            if (FAILED(render_frames(stream, stream->buffer_frames - queued_frames)))
                return false;
            last_delivery = GetTickCount64();
        } else if (GetTickCount64() - last_delivery > STALL_TIMEOUT_MS) {
            return false;
        }
    }
}

// The buffer is filled with silence first, because starting with an empty buffer causes an
// underrun.
static HRESULT start_with_silence(wasapi_stream *stream)
{
    BYTE *unused;
    HRESULT result =
        IAudioRenderClient_GetBuffer(stream->render_client, stream->buffer_frames, &unused);
    if (SUCCEEDED(result)) {
        result = IAudioRenderClient_ReleaseBuffer(stream->render_client, stream->buffer_frames,
                                                  AUDCLNT_BUFFERFLAGS_SILENT);
    }
    return SUCCEEDED(result) ? IAudioClient_Start(stream->connection.client) : result;
}

// The render client is acquired and released here: Windows requires both on one thread, and any
// thread may close a stream.
static void run_render_thread(void *argument)
{
    wasapi_stream *stream = argument;
    realtime_enter();
    HRESULT service_result = IAudioClient_GetService(
        stream->connection.client, &IID_IAudioRenderClient, (void **)&stream->render_client);
    HRESULT start_result = stream->start_result =
        SUCCEEDED(service_result) ? start_with_silence(stream) : service_result;
    uv_sem_post(&stream->start_semaphore);
    if (SUCCEEDED(start_result) && !play_until_stopped(stream))
        stream_host_report_lost(stream->host);
    if (SUCCEEDED(service_result))
        IAudioRenderClient_Release(stream->render_client);
    realtime_leave();
}

static void wasapi_close(void *driver_stream)
{
    wasapi_stream *stream = driver_stream;
    if (stream->connection.client)
        IAudioClient_Release(stream->connection.client);
    wasapi_device_close(&stream->device);
    if (stream->buffer_event)
        CloseHandle(stream->buffer_event);
    uv_sem_destroy(&stream->start_semaphore);
    free(stream->mix);
    free(stream);
}

static bool init_stream(wasapi_stream *stream, error_info *error)
{
    stream->buffer_event = CreateEventW(nullptr, FALSE, FALSE, nullptr);
    HRESULT result = wasapi_connect(stream->device.endpoint, stream->host, stream->device.name,
                                    &stream->connection);
    IAudioClient *client = stream->connection.client;
    if (SUCCEEDED(result))
        result = IAudioClient_SetEventHandle(client, stream->buffer_event);
    if (SUCCEEDED(result))
        result = IAudioClient_GetBufferSize(client, &stream->buffer_frames);
    if (FAILED(result))
        return wasapi_set_error(error, "open the sound device", result);
    if (!channel_map_is_identity(&stream->connection.map))
        stream->mix = memory_allocate(stream->buffer_frames,
                                      stream->connection.map.mix_channels * sizeof(float));
    return true;
}

static void *wasapi_open(stream_host *host, const char *id, error_info *error)
{
    wasapi_stream *stream = memory_allocate(1, sizeof *stream);
    stream->host = host;
    if (uv_sem_init(&stream->start_semaphore, 0))
        abort_out_of_memory();
    if (wasapi_device_open(&stream->device, id, host, error) && init_stream(stream, error))
        return stream;
    wasapi_close(stream);
    return nullptr;
}

static void wasapi_stop(void *driver_stream)
{
    wasapi_stream *stream = driver_stream;
    if (atomic_exchange(&stream->is_running, false)) {
        SetEvent(stream->buffer_event);
        uv_thread_join(&stream->thread);
    }
    IAudioClient_Stop(stream->connection.client);
    IAudioClient_Reset(stream->connection.client);
}

static bool wasapi_start(void *driver_stream, error_info *error)
{
    wasapi_stream *stream = driver_stream;
    stream->host->underrun_deadline_ns = 0;
    atomic_store(&stream->is_running, true);
    if (uv_thread_create(&stream->thread, run_render_thread, stream) != 0) {
        atomic_store(&stream->is_running, false);
        return wasapi_set_error(error, "start the mixer's thread", E_OUTOFMEMORY);
    }
    uv_sem_wait(&stream->start_semaphore);
    if (SUCCEEDED(stream->start_result))
        return true;
    wasapi_stop(stream);
    return wasapi_set_error(error, "start the sound device", stream->start_result);
}

const driver system_driver = {
    .name = "wasapi",
    .list = wasapi_list_devices,
    .open = wasapi_open,
    .start = wasapi_start,
    .stop = wasapi_stop,
    .close = wasapi_close,
};
