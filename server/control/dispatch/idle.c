#include "control/dispatch/idle.h"

#include "control/dispatch/status_timer.h"
#include "control/schedule/command_heap.h"

bool control_is_idle(const control_context *self, double seconds)
{
    return !control_has_scheduled_commands(self) && !self->running_job_count &&
           !engine_get_command_queue(self->engine)->pending_bytes &&
           engine_get_silent_frames(self->engine) >= control_seconds_to_frames(self, seconds);
}

bool control_has_scheduled_commands(const control_context *self)
{
    return command_heap_peek(self->schedule) != nullptr;
}

void control_enter_idle(control_context *self)
{
    self->is_idle = true;
    self->needs_mixer = false;
    self->idle_start_ns = uv_hrtime();
    self->idle_start_frame = engine_get_clock(self->engine);
    self->device->request_processing(self->device->user);
}

void control_exit_idle(control_context *self)
{
    if (!self->is_idle)
        return;
    self->is_idle = false;
    engine_exit_idle(self->engine);
    self->device->exit_idle(self->device->user);
    for (session_state *session = self->sessions; session; session = session->next)
        status_timer_resume(session);
}
