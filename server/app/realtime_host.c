#include "app/realtime_host.h"

#include "app/device_list.h"
#include "backend/backend.h"
#include "base/memory.h"
#include "protocol/support/macros.h"

#include <stdatomic.h>
#include <stdlib.h>

static constexpr size_t MAX_LAYOUTS = 16;
static constexpr uint64_t IDLE_CHECK_INTERVAL_MS = 250;
// The audio that is mixed after the final fades, so that they pass through the device's buffer.
static constexpr uint32_t DRAIN_MS = 40;
static constexpr int DRAIN_TIMEOUT_MS = 500;

struct realtime_host {
    audio_engine *engine;
    control_context *control;
    control_device device_callbacks;
    uv_async_t completion_signal;
    uv_async_t device_change_signal;
    atomic_bool has_device;
    uv_timer_t idle_timer;
    int open_handle_count;
    double idle_timeout_seconds; // 0 for no timeout
    bool is_idle;

    output_request request;
    uint32_t layout_masks[MAX_LAYOUTS]; // zero-terminated
    output *device;
    output *fallback_output; // a null output that drives the engine while the device is suspended
    uint64_t previous_underrun_count; // of the devices that have been replaced
    device_list devices;              // the last result of device.list
};

// Runs on the mixer thread.
static void on_render(void *user, float *interleaved, uint32_t frame_count)
{
    realtime_host *self = user;
    if (engine_render(self->engine, interleaved, frame_count))
        uv_async_send(&self->completion_signal);
}

static void on_completion_signal(uv_async_t *handle)
{
    control_process_completions(((realtime_host *)handle->data)->control);
}

// May run on one of the back end's threads. `name` is nullptr if there is no device.
static void on_device_changed(void *user, const char *name)
{
    realtime_host *self = user;
    atomic_store(&self->has_device, name != nullptr);
    uv_async_send(&self->device_change_signal);
}

static void on_device_change_signal(uv_async_t *handle)
{
    realtime_host *self = handle->data;
    control_notify_device_change(self->control, atomic_load(&self->has_device)
                                                    ? output_get_device_name(self->device)
                                                    : nullptr);
}

static uint64_t get_underrun_count(void *user)
{
    const realtime_host *self = user;
    return self->previous_underrun_count + output_get_underrun_count(self->device);
}

static void on_idle_timer(uv_timer_t *timer)
{
    realtime_host *self = timer->data;
    if (self->fallback_output || !control_is_idle(self->control, self->idle_timeout_seconds))
        return;
    log_debug("closing the device after the idle timeout");
    uv_timer_stop(timer);
    output_suspend(self->device);
    self->is_idle = true;
    control_enter_idle(self->control);
}

static void start_idle_timer(realtime_host *self)
{
    if (self->idle_timeout_seconds > 0)
        uv_timer_start(&self->idle_timer, on_idle_timer, IDLE_CHECK_INTERVAL_MS,
                       IDLE_CHECK_INTERVAL_MS);
}

static void request_processing(void *user)
{
    uv_async_send(&((realtime_host *)user)->completion_signal);
}

static bool list_devices(void *user, msg_device_list_result *result, error_info *error)
{
    realtime_host *self = user;
    return device_list_refresh(&self->devices, self->device, result, error);
}

static void suspend_device(void *user)
{
    realtime_host *self = user;
    if (self->fallback_output)
        return;
    output_request request = {
        .backend = "null", .format = self->request.format, .render = on_render, .user = self};
    error_info error;
    output_suspend(self->device);
    self->fallback_output = output_open(&request, &error);
    if (!self->fallback_output || !output_start(self->fallback_output, &error))
        log_error("cannot start the fallback output, so the clock has stopped: %s", error.message);
}

// Starts `next_output`. The fallback output is stopped first, because only one output may drive the
// engine at a time, and is restarted on failure.
static bool switch_from_fallback_output(realtime_host *self, output *next_output, error_info *error)
{
    if (self->fallback_output)
        output_stop(self->fallback_output);
    bool has_started = output_start(next_output, error);
    error_info ignored_error;
    if (self->fallback_output && has_started) {
        output_close(self->fallback_output);
        self->fallback_output = nullptr;
    } else if (self->fallback_output) {
        output_start(self->fallback_output, &ignored_error);
    }
    return has_started;
}

static bool resume_device(void *user, error_info *error)
{
    realtime_host *self = user;
    return !self->fallback_output || switch_from_fallback_output(self, self->device, error);
}

static void exit_idle(void *user)
{
    realtime_host *self = user;
    error_info error;
    self->is_idle = false;
    start_idle_timer(self);
    if (output_start(self->device, &error))
        return;
    log_error("cannot reopen the device when leaving the idle state: %s", error.message);
    suspend_device(self);
}

static bool select_device(void *user, const char *name, error_info *error)
{
    realtime_host *self = user;
    output_request request = self->request;
    request.backend = output_get_backend_name(self->device);
    request.device = name;
    if (request.path)
        return set_error(error, ERROR_CODE_DEVICE,
                         "the wav back end writes a file and has no device to select");
    output *next_output = output_open(&request, error);
    if (!next_output)
        return false;
    bool was_suspended = self->fallback_output;
    suspend_device(self);
    if (!switch_from_fallback_output(self, next_output, error)) {
        error_info ignored_error;
        output_close(next_output);
        if (!was_suspended)
            resume_device(self, &ignored_error);
        return false;
    }
    self->previous_underrun_count += output_get_underrun_count(self->device);
    output_close(self->device);
    self->device = next_output;
    log_info("playing on %s", output_get_device_name(next_output));
    on_device_changed(self, "");
    return true;
}

static void create_engine(realtime_host *self, uv_loop_t *loop, engine_config config)
{
    output_format format = self->request.format = output_get_format(self->device);
    config.rate = format.rate;
    config.block_frames = MIN(format.block_frames, ENGINE_MAX_BLOCK);
    if (!config.speakers)
        config.speakers = layout_find_by_speakers(format.speakers);
    config.clock_ns = uv_hrtime;
    self->engine = engine_create(&config);
    self->device_callbacks = (control_device){.user = self,
                                              .get_underrun_count = get_underrun_count,
                                              .list_devices = list_devices,
                                              .select_device = select_device,
                                              .suspend = suspend_device,
                                              .resume = resume_device,
                                              .request_processing = request_processing,
                                              .exit_idle = exit_idle};
    self->control = control_create(loop, self->engine, &self->device_callbacks);
    uv_async_init(loop, &self->completion_signal, on_completion_signal);
    uv_async_init(loop, &self->device_change_signal, on_device_change_signal);
    uv_timer_init(loop, &self->idle_timer);
    self->completion_signal.data = self->device_change_signal.data = self->idle_timer.data = self;
    self->open_handle_count = 3;
    start_idle_timer(self);
    log_info("playing on %s (%s): %s, %u Hz, blocks of %u, %s",
             output_get_device_name(self->device), output_get_backend_name(self->device),
             config.speakers->name, config.rate, config.block_frames, config.simd->name);
}

realtime_host *realtime_host_start(uv_loop_t *loop, const app_options *options, error_info *error)
{
    realtime_host *self = memory_allocate(1, sizeof *self);
    for (size_t i = 0; speaker_layouts[i].name; i++)
        self->layout_masks[i] = speaker_layouts[i].speakers;
    const engine_config *config = &options->engine;
    self->request =
        (output_request){.backend = options->backend,
                         .device = options->device,
                         .path = options->output_path,
                         .format = {config->rate, config->speakers ? config->speakers->speakers : 0,
                                    config->block_frames},
                         .layouts = self->layout_masks,
                         .render = on_render,
                         .on_device_changed = on_device_changed,
                         .user = self};
    // A WAV file has no device to close and must include the silence, so it has no idle timeout.
    self->idle_timeout_seconds = options->output_path ? 0 : options->idle_timeout_seconds;
    self->device = output_open(&self->request, error);
    if (!self->device) {
        free(self);
        return nullptr;
    }
    create_engine(self, loop, *config);
    if (output_start(self->device, error))
        return self;
    error_info ignored_error;
    realtime_host_stop(self, &ignored_error);
    return nullptr;
}

control_context *realtime_host_get_control(const realtime_host *self)
{
    return self->control;
}

static void wait_for_fades(realtime_host *self)
{
    const engine_config *config = engine_get_config(self->engine);
    int64_t end_frame =
        engine_get_clock(self->engine) + config->block_frames + config->rate * DRAIN_MS / 1000;
    for (int waited_ms = 0;
         waited_ms < DRAIN_TIMEOUT_MS && engine_get_clock(self->engine) < end_frame; waited_ms++)
        uv_sleep(1);
}

static void on_handle_closed(uv_handle_t *handle)
{
    realtime_host *self = handle->data;
    if (--self->open_handle_count == 0)
        free(self);
}

bool realtime_host_stop(realtime_host *self, error_info *error)
{
    control_close_scenes(self->control);
    if (!self->is_idle)
        wait_for_fades(self);
    if (self->fallback_output)
        output_close(self->fallback_output);
    output_stop(self->device);
    control_destroy(self->control);
    engine_destroy(self->engine);
    device_list_clear(&self->devices);
    bool is_complete = output_finish(self->device, error);
    uv_close((uv_handle_t *)&self->completion_signal, on_handle_closed);
    uv_close((uv_handle_t *)&self->device_change_signal, on_handle_closed);
    uv_close((uv_handle_t *)&self->idle_timer, on_handle_closed);
    return is_complete;
}
