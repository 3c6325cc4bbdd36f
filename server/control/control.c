#include "assets/stream.h"
#include "base/memory.h"
#include "control/dispatch/idle.h"
#include "control/handlers/handlers.h"
#include "control/lifecycle/scene_lifecycle.h"
#include "control/model/hrtf.h"
#include "control/schedule/command_heap.h"

#include <stdlib.h>

static constexpr size_t CONGESTED_QUEUE_BYTES = 1 << 20;

// Runs after the callbacks of worker threads and decoders, which only set `needs_flush`.
static void on_loop_check(uv_check_t *handle)
{
    control_context *self = CONTAINER_OF(handle, control_context, flush_check);
    if (self->needs_flush)
        control_flush(self);
}

control_context *control_create(uv_loop_t *loop, audio_engine *engine, const control_device *device)
{
    control_context *self = memory_allocate(1, sizeof *self);
    self->loop = loop;
    self->engine = engine;
    self->rate = engine_get_config(engine)->rate;
    self->device = device;
    self->loader = loader_create(loop);
    self->schedule = memory_allocate(1, sizeof *self->schedule);
    self->batch_frame = -1;
    self->volume = VOLUME_SETTINGS_DEFAULTS;
    self->handlers = command_handlers;
    uv_check_init(loop, &self->flush_check);
    uv_check_start(&self->flush_check, on_loop_check);
    uv_unref((uv_handle_t *)&self->flush_check);
    return self;
}

void control_close_scenes(control_context *self)
{
    scenes_close_all(self);
    control_flush(self);
}

static void free_control(uv_handle_t *handle)
{
    free(CONTAINER_OF(handle, control_context, flush_check));
}

void control_destroy(control_context *self)
{
    self->is_idle = false;
    control_close_scenes(self);
    const engine_config *config = engine_get_config(self->engine);
    float *scratch =
        memory_allocate(config->block_frames, config->speakers->channels * sizeof(float));
    control_finish_loads(self);
    for (; !engine_is_empty(self->engine); control_process_completions(self))
        engine_render(self->engine, scratch, config->block_frames);
    free(scratch);
    control_release_default_hrtf(self);
    loader_close(self->loader);
    command_heap_release(self->schedule);
    free(self->schedule);
    pending_writes_release(&self->writes);
    uv_close((uv_handle_t *)&self->flush_check, free_control);
}

void control_notify_device_change(control_context *self, const char *name)
{
    msg_device_changed notification = {name ? MSG_DEVICE_CHANGED_DEVICE : 0, name};
    for (const session_state *session = self->sessions; session; session = session->next)
        session_notify(session, OP_DEVICE_CHANGED, &notification);
}

void control_process_completions(control_context *self)
{
    if (self->is_idle && (engine_apply_commands(self->engine) || self->needs_mixer))
        control_exit_idle(self);
    engine_dispatch_events(self->engine);
    command_queue_process_completions(engine_get_command_queue(self->engine));
    control_flush(self);
}

bool control_is_congested(const control_context *self)
{
    return engine_get_command_queue(self->engine)->pending_bytes > CONGESTED_QUEUE_BYTES;
}

void control_finish_loads(control_context *self)
{
    while (self->running_job_count)
        uv_run(self->loop, UV_RUN_ONCE);
}

void control_fill_streams(control_context *self)
{
    control_finish_loads(self);
    if (self->usage.counts[RESOURCE_STREAMS])
        loader_fill_streams(self->loader);
    if (self->needs_flush)
        control_flush(self);
}
