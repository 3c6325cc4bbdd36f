#include "control/dispatch/dispatcher.h"
#include "control/model/occlusion.h"
#include "control/recording/writer.h"
#include "control/schedule/command_heap.h"
#include "protocol/support/macros.h"

// Scheduled commands go to the mixer this far ahead, so that a busy event loop cannot delay them.
static constexpr double LOOKAHEAD_SECONDS = 0.1;

static int64_t get_lookahead_frames(const control_context *self)
{
    int64_t block = engine_get_config(self->engine)->block_frames;
    return self->device ? 2 * block + control_seconds_to_frames(self, LOOKAHEAD_SECONDS) : block;
}

void control_flush(control_context *self)
{
    self->needs_flush = false;
    dispatch_due_commands(self, engine_get_clock(self->engine) + get_lookahead_frames(self));
    int64_t occlusion_frame = occlusion_run_updates(self);
    recorders_flush(self);
    command_queue_submit(engine_get_command_queue(self->engine));
    self->batch_frame = -1;
    const scheduled_command *next = command_heap_peek(self->schedule);
    int64_t schedule_frame = next ? next->due - get_lookahead_frames(self) + 1 : INT64_MAX;
    engine_set_wakeup_frame(self->engine, MIN(schedule_frame, occlusion_frame));
    if (self->is_idle &&
        (self->needs_mixer || engine_get_command_queue(self->engine)->pending_bytes))
        self->device->request_processing(self->device->user);
}
