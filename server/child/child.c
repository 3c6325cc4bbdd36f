#include "child/child.h"

#include "base/memory.h"

#include <signal.h>
#include <stdlib.h>
#include <uv.h>

static constexpr int DEADLINE_POLL_MS = 20;
static constexpr int PIPE_BUFFER_BYTES = 256 << 10;

struct child_process {
    uv_loop_t loop;
    uv_timer_t deadline_timer;
    uv_process_t handle;
    uv_pipe_t pipe;
    const char *program;
    uint64_t generation; // 0 unless the process and the pipe are open
    bool has_exited;
    bool has_crashed;

    uint64_t timeout_ms;
    uint64_t deadline_ms;
    const atomic_bool *cancel_flag;

    // The transfer in progress.
    char *read_address;
    size_t remaining_bytes;
    int status; // 0, or a libuv error code
};

static void on_deadline_timer(uv_timer_t *timer)
{
    child_process *self = timer->data;
    if (self->cancel_flag && atomic_load(self->cancel_flag))
        self->status = UV_ECANCELED;
    else if (uv_now(&self->loop) > self->deadline_ms)
        self->status = UV_ETIMEDOUT;
}

static void on_process_exit(uv_process_t *handle, int64_t, int)
{
    CONTAINER_OF(handle, child_process, handle)->has_exited = true;
}

child_process *child_create(const char *program)
{
    child_block_sigpipe();
    child_process *self = memory_allocate(1, sizeof *self);
    self->program = program;
    return self;
}

void child_destroy(child_process *self)
{
    child_stop(self);
    free(self);
}

static void close_handles(child_process *self)
{
    uv_close((uv_handle_t *)&self->deadline_timer, nullptr);
    uv_close((uv_handle_t *)&self->pipe, nullptr);
    uv_close((uv_handle_t *)&self->handle, nullptr);
    while (uv_loop_close(&self->loop) == UV_EBUSY)
        uv_run(&self->loop, UV_RUN_ONCE);
}

// On Windows, processes spawned concurrently inherit each other's pipes, which hides a crash.
static uv_mutex_t spawn_lock;

static void create_spawn_lock(void)
{
    if (uv_mutex_init(&spawn_lock))
        abort_out_of_memory();
}

static int spawn_process(child_process *self)
{
    int status = uv_loop_init(&self->loop);
    if (status)
        return status;
    uv_timer_init(&self->loop, &self->deadline_timer);
    uv_pipe_init(&self->loop, &self->pipe, 0);
    self->deadline_timer.data = self->pipe.data = self;
    uv_stdio_container_t stdio[] = {
        {.flags = UV_CREATE_PIPE | UV_READABLE_PIPE | UV_WRITABLE_PIPE,
         .data.stream = (uv_stream_t *)&self->pipe},
        {.flags = UV_IGNORE},
        {.flags = UV_IGNORE},
    };
    char *arguments[] = {(char *)self->program, (char *)CHILD_FLAG, nullptr};
    uv_process_options_t options = {.file = self->program,
                                    .args = arguments,
                                    .exit_cb = on_process_exit,
                                    .flags = UV_PROCESS_WINDOWS_HIDE,
                                    .stdio = stdio,
                                    .stdio_count = COUNT_OF(stdio)};
    status = uv_spawn(&self->loop, &self->handle, &options);
    if (status)
        close_handles(self);
    return status;
}

bool child_start(child_process *self, error_info *error)
{
    if (self->generation)
        return true;
    self->has_exited = self->has_crashed = false;
    static uv_once_t once = UV_ONCE_INIT;
    uv_once(&once, create_spawn_lock);
    uv_mutex_lock(&spawn_lock);
    int status = spawn_process(self);
    uv_mutex_unlock(&spawn_lock);
    if (status)
        return set_error(error, ERROR_CODE_SYSTEM, "cannot start the decoder %s: %s", self->program,
                         uv_strerror(status));
    int buffer_bytes = PIPE_BUFFER_BYTES;
    uv_send_buffer_size((uv_handle_t *)&self->pipe, &buffer_bytes); // only a hint
    uv_timer_start(&self->deadline_timer, on_deadline_timer, DEADLINE_POLL_MS, DEADLINE_POLL_MS);
    static atomic_uint_fast64_t spawn_count;
    self->generation = atomic_fetch_add(&spawn_count, 1) + 1;
    return true;
}

void child_stop(child_process *self)
{
    if (!self->generation)
        return;
    uv_timer_stop(&self->deadline_timer); // `cancel_flag` may have been freed
    if (!self->has_exited)
        uv_process_kill(&self->handle, SIGKILL);
    while (!self->has_exited)
        uv_run(&self->loop, UV_RUN_ONCE);
    close_handles(self);
    self->generation = 0;
}

uint64_t child_get_generation(const child_process *self)
{
    return self->generation;
}

bool child_has_crashed(const child_process *self)
{
    return self->has_crashed;
}

void child_set_deadline(child_process *self, uint64_t timeout_ms, const atomic_bool *cancel_flag)
{
    uv_update_time(&self->loop);
    self->timeout_ms = timeout_ms;
    self->deadline_ms = uv_now(&self->loop) + timeout_ms;
    self->cancel_flag = cancel_flag;
}

static bool finish_transfer(child_process *self, error_info *error)
{
    while (self->remaining_bytes > 0 && !self->status)
        uv_run(&self->loop, UV_RUN_ONCE);
    int status = self->status;
    if (!status)
        return true;
    uv_read_stop((uv_stream_t *)&self->pipe);
    child_stop(self);
    if (status == UV_ECANCELED)
        return set_error(error, ERROR_CODE_CANCELLED, "cancelled");
    if (status == UV_ETIMEDOUT)
        return set_error(error, ERROR_CODE_LOAD, "the decoder timed out after %.1f s",
                         (double)self->timeout_ms / 1000);
    self->has_crashed = true;
    return set_error(error, ERROR_CODE_LOAD, "the decoder crashed");
}

static void on_written(uv_write_t *request, int status)
{
    child_process *self = request->handle->data;
    self->remaining_bytes = 0;
    if (status)
        self->status = status;
    uv_stop(&self->loop);
}

bool child_send(child_process *self, const void *data, size_t size, error_info *error)
{
    uv_write_t request;
    uv_buf_t buffer = uv_buf_init((char *)data, (unsigned)size);
    self->remaining_bytes = size;
    self->status = uv_write(&request, (uv_stream_t *)&self->pipe, &buffer, 1, on_written);
    return finish_transfer(self, error);
}

static void on_alloc(uv_handle_t *pipe, size_t, uv_buf_t *buffer)
{
    child_process *self = pipe->data;
    *buffer = uv_buf_init(self->read_address, (unsigned)self->remaining_bytes);
}

static void on_read(uv_stream_t *pipe, ssize_t size, const uv_buf_t *)
{
    child_process *self = pipe->data;
    if (size < 0) {
        self->status = (int)size;
    } else {
        self->read_address += size;
        self->remaining_bytes -= (size_t)size;
    }
    if (self->remaining_bytes == 0 || self->status) {
        uv_read_stop(pipe);
        uv_stop(&self->loop);
    }
}

bool child_receive(child_process *self, void *data, size_t size, error_info *error)
{
    if (size == 0)
        return true;
    self->read_address = data;
    self->remaining_bytes = size;
    self->status = uv_read_start((uv_stream_t *)&self->pipe, on_alloc, on_read);
    return finish_transfer(self, error);
}
