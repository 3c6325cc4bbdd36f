// An output consists of a driver's stream and, if the driver has devices, a monitor thread. When
// the stream is lost, the monitor thread starts a fallback timer to drive the mixer, and retries
// until a device opens.
#include "backend/output.h"
#include "backend/device_lookup.h"
#include "backend/timer_driver.h"
#include "base/log.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static constexpr uint64_t POLL_INTERVAL_NS = 200000000;
static constexpr char NO_DEVICE_NAME[] = "no device";

struct output {
    const driver *backend;
    stream_host host;
    char *requested_device;
    char name_copy[DEVICE_NAME_SIZE];
    // The fallback timer and the monitor thread exist only if the driver has devices.
    timer_driver *fallback_timer;
    uv_thread_t monitor_thread;

    // Held during calls to the driver or the fallback timer. Guards the members up to is_closing.
    uv_mutex_t state_mutex;
    void *stream; // nullptr while suspended or lost
    uint64_t next_poll_ns;
    bool may_wait_for_device; // without a device, use the fallback timer and do not fail
    bool is_started;
    bool is_deviceless;
    bool has_device_changed;
    bool is_closing;

    // Guards `name`. It is separate from state_mutex so that reading the name never waits for a
    // device to open.
    uv_mutex_t name_mutex;
    char name[DEVICE_NAME_SIZE];
};

static void publish_name(output *self, const char *name)
{
    uv_mutex_lock(&self->name_mutex);
    snprintf(self->name, sizeof self->name, "%s", name);
    uv_mutex_unlock(&self->name_mutex);
}

static bool open_stream(output *self, error_info *error)
{
    char *id = nullptr;
    if (self->requested_device) {
        id = device_lookup_find_id(self->backend, self->requested_device, error);
        if (!id)
            return false;
    }
    atomic_store(&self->host.is_lost, false);
    self->stream = self->backend->open(&self->host, id, error);
    free(id);
    return self->stream != nullptr;
}

static void close_stream(output *self)
{
    if (self->stream)
        self->backend->close(self->stream);
    self->stream = nullptr;
}

// `name` is written only with state_mutex held, so this function reads it without name_mutex.
static void update_device_state(output *self)
{
    bool is_deviceless = !self->stream;
    const char *name = is_deviceless ? NO_DEVICE_NAME : self->host.device_name;
    self->has_device_changed |=
        is_deviceless != self->is_deviceless || strcmp(name, self->name) != 0;
    self->is_deviceless = is_deviceless;
    publish_name(self, name);
}

static void notify_device_changed(output *self)
{
    self->has_device_changed = false;
    if (self->is_deviceless)
        log_warning("lost the sound device; mixing continues until a device is available");
    else
        log_info("playing on \"%s\"", self->name);
    const output_request *request = &self->host.request;
    if (request->on_device_changed)
        request->on_device_changed(request->user, self->is_deviceless ? nullptr : self->name);
}

static bool start_fallback_timer(output *self, error_info *error)
{
    close_stream(self);
    return timer_driver_start(self->fallback_timer, error);
}

static void switch_to_fallback_timer(output *self)
{
    error_info error;
    if (!start_fallback_timer(self, &error))
        log_error("%s", error.message);
}

static void reopen_device(output *self)
{
    error_info error;
    if (open_stream(self, &error)) {
        timer_driver_stop(self->fallback_timer);
        // A reopened stream is reported even if its name is the same, since names are not unique.
        if (self->backend->start(self->stream, &error))
            self->has_device_changed = true;
        else
            switch_to_fallback_timer(self);
    }
    update_device_state(self);
}

// A lost stream is handled immediately. Reopening is limited to once per POLL_INTERVAL_NS, because
// a device may fail as soon as it starts.
static void poll_device(output *self)
{
    bool is_due = uv_hrtime() >= self->next_poll_ns;
    const driver *backend = self->backend;
    if (self->stream &&
        (atomic_load(&self->host.is_lost) ||
         (is_due && backend->needs_reopen && backend->needs_reopen(self->stream)))) {
        backend->stop(self->stream);
        switch_to_fallback_timer(self);
    }
    if (!is_due)
        return;
    self->next_poll_ns = uv_hrtime() + POLL_INTERVAL_NS;
    if (!self->stream)
        reopen_device(self);
}

static void run_monitor_thread(void *argument)
{
    output *self = argument;
    uv_mutex_lock(&self->state_mutex);
    while (!self->is_closing) {
        if (self->is_started)
            poll_device(self);
        if (self->has_device_changed)
            notify_device_changed(self);
        // The wait below must release the mutex even if a failed open took the entire poll
        // interval.
        uint64_t now = uv_hrtime();
        if (self->next_poll_ns <= now)
            self->next_poll_ns = now + POLL_INTERVAL_NS;
        if (self->is_started)
            uv_cond_timedwait(&self->host.monitor_wakeup, &self->state_mutex,
                              self->next_poll_ns - now);
        else
            uv_cond_wait(&self->host.monitor_wakeup, &self->state_mutex);
    }
    uv_mutex_unlock(&self->state_mutex);
}

static bool start_monitor_thread(output *self, error_info *error)
{
    int result_code = uv_thread_create(&self->monitor_thread, run_monitor_thread, self);
    if (result_code)
        return set_error(error, ERROR_CODE_SYSTEM, "cannot start a thread: %s",
                         uv_strerror(result_code));
    self->fallback_timer = timer_driver_new(&self->host, nullptr, nullptr);
    return true;
}

static void stop_monitor_thread(output *self)
{
    uv_mutex_lock(&self->state_mutex);
    self->is_closing = true;
    uv_cond_signal(&self->host.monitor_wakeup);
    uv_mutex_unlock(&self->state_mutex);
    uv_thread_join(&self->monitor_thread);
    timer_driver_free(self->fallback_timer);
}

static bool open_first_stream(output *self, error_info *error)
{
    if (!open_stream(self, error)) {
        if (!self->may_wait_for_device)
            return false;
        log_warning("%s; the output is discarded until a device is available", error->message);
        stream_host_resolve_format(&self->host, fallback_format, NO_DEVICE_NAME);
    }
    update_device_state(self);
    self->has_device_changed = false;
    return true;
}

output *output_open_driver(const driver *backend, const output_request *request,
                           bool may_wait_for_device, error_info *error)
{
    output *self = memory_allocate(1, sizeof *self);
    self->backend = backend;
    self->host.request = *request;
    self->may_wait_for_device = may_wait_for_device;
    if (request->device && backend->list)
        self->requested_device = memory_copy_string(request->device);
    if (uv_mutex_init(&self->state_mutex) || uv_mutex_init(&self->name_mutex) ||
        uv_cond_init(&self->host.monitor_wakeup))
        abort_out_of_memory();
    if (open_first_stream(self, error) && (!backend->list || start_monitor_thread(self, error)))
        return self;
    output_close(self);
    return nullptr;
}

bool output_finish(output *self, error_info *error)
{
    output_stop(self);
    if (self->fallback_timer)
        stop_monitor_thread(self);
    close_stream(self);
    bool ok = self->host.write_error.code == ERROR_CODE_NONE;
    if (!ok)
        *error = self->host.write_error;
    uv_cond_destroy(&self->host.monitor_wakeup);
    uv_mutex_destroy(&self->name_mutex);
    uv_mutex_destroy(&self->state_mutex);
    free(self->requested_device);
    free(self);
    return ok;
}

void output_close(output *self)
{
    error_info already_logged;
    if (self)
        output_finish(self, &already_logged);
}

output_format output_get_format(const output *self)
{
    return self->host.request.format;
}

const char *output_get_backend_name(const output *self)
{
    return self->backend->name;
}

const char *output_get_device_name(output *self)
{
    uv_mutex_lock(&self->name_mutex);
    memcpy(self->name_copy, self->name, sizeof self->name);
    uv_mutex_unlock(&self->name_mutex);
    return self->name_copy;
}

uint64_t output_get_underrun_count(const output *self)
{
    return atomic_load(&self->host.underrun_count);
}

static bool start_playback(output *self, error_info *error)
{
    if (atomic_load(&self->host.is_lost))
        close_stream(self);
    bool is_playing =
        (self->stream || open_stream(self, error)) && self->backend->start(self->stream, error);
    if (!is_playing && !(self->may_wait_for_device && start_fallback_timer(self, error)))
        return false;
    self->may_wait_for_device = self->fallback_timer != nullptr;
    update_device_state(self);
    uv_cond_signal(&self->host.monitor_wakeup);
    return true;
}

bool output_start(output *self, error_info *error)
{
    uv_mutex_lock(&self->state_mutex);
    bool is_started = self->is_started = self->is_started || start_playback(self, error);
    uv_mutex_unlock(&self->state_mutex);
    return is_started;
}

void output_stop(output *self)
{
    uv_mutex_lock(&self->state_mutex);
    if (self->is_started && self->stream)
        self->backend->stop(self->stream);
    else if (self->is_started)
        timer_driver_stop(self->fallback_timer);
    self->is_started = false;
    uv_mutex_unlock(&self->state_mutex);
}

void output_suspend(output *self)
{
    output_stop(self);
    uv_mutex_lock(&self->state_mutex);
    if (self->backend->list)
        close_stream(self);
    uv_mutex_unlock(&self->state_mutex);
}
