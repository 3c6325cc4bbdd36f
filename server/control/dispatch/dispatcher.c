#include "control/dispatch/dispatcher.h"

#include "control/core/lookup.h"
#include "control/dispatch/command_recording.h"
#include "control/model/source_binding.h"
#include "control/recording/writer.h"
#include "control/schedule/command_heap.h"
#include "control/schedule/scheduled_command.h"
#include "control/schedule/scheduler.h"
#include "protocol/support/macros.h"

#include <inttypes.h>

static bool call_handler(command_context *context, const msg_command *command)
{
    command_handler handler = context->control->handlers[command->method->opcode];
    context->command = command;
    return handler ? handler(context, &command->params)
                   : set_error(&context->error, ERROR_CODE_METHOD,
                               "only the daemon sends this notification");
}

// Gives a replayed command the timing that the lines before it recorded.
static void restore_recorded_timing(command_context *context)
{
    session_state *session = context->request.session;
    int64_t applied_frame = context->frame;
    context->clock_frame = MAX(applied_frame - session->lag.clock_frames, 0);
    context->frame = MAX(applied_frame - session->lag.command_frames, 0);
    if (session->frames_ahead) {
        context->due = context->frame = applied_frame + session->frames_ahead;
        context->is_timed = true;
    }
    session->frames_ahead = 0;
    session->lag = (msg_recording_lag){};
}

static bool run_handler(command_context *context, const msg_command *command)
{
    scene_state *scene = context->scene;
    if (context->request.session->is_replay && command->method->opcode != OP_RECORDING_AHEAD)
        restore_recorded_timing(context);
    if (context->frame > context->clock_frame && context->frame > scene->latest_early_frame)
        scene->latest_early_frame = context->frame;
    if (!scene->recorder)
        return call_handler(context, command);
    // The handler may close the scene, stop the recording, or postpone the command.
    const scene_recorder *recorder = scene->recorder;
    size_t checkpoint = recorder_get_checkpoint(scene);
    record_command(context, command);
    uint64_t scheduled_count = scene->usage.counts[RESOURCE_SCHEDULED_COMMANDS];
    scene_retain(scene);
    bool ok = call_handler(context, command);
    if (scene->recorder == recorder &&
        (!ok || scene->usage.counts[RESOURCE_SCHEDULED_COMMANDS] > scheduled_count))
        recorder_roll_back(scene, checkpoint);
    scene->names.reserved_name.text[0] = '\0';
    scene_release(scene);
    return ok;
}

// Leaves `error` uninitialised, because it is large.
static void begin_command(command_context *context, scene_state *scene, pending_request request,
                          int64_t due, bool is_timed)
{
    context->control = scene->control;
    context->scene = scene;
    context->request = request;
    context->command = nullptr;
    context->due = due;
    context->clock_frame = engine_get_clock(scene->control->engine);
    context->frame = due == DUE_NOW ? context->clock_frame : due;
    context->is_timed = is_timed;
    context->has_reply = false;
}

static void end_command(command_context *context, bool ok)
{
    if (!ok)
        request_send_error(&context->request, &context->error);
    else if (!context->has_reply && context->request.origin.reply_token)
        context_reply(context, nullptr);
}

static bool run_or_schedule(command_context *context, const msg_command *command, int64_t due)
{
    return due == DUE_NOW ? run_handler(context, command)
                          : scheduler_add(context, command, due, DUE_NOW);
}

typedef struct ref_check {
    command_context *context;
    bool is_valid;
    const msg_ref *created; // the new object, unless it is a voice
} ref_check;

static void check_available(void *user, msg_object_type object_type, bool creates,
                            const msg_ref *ref)
{
    ref_check *check = user;
    scene_state *scene = check->context->scene;
    const session_state *session = check->context->request.session;
    const name_binding *entry = name_table_find(&scene->names, session, object_type, ref);
    bool is_deferred =
        entry && !entry->target && entry->creators && entry->creators->due == DUE_DEFERRED;
    if (!creates && (is_deferred || !scene_is_ref_known(scene, session, object_type, ref)))
        check->is_valid = false;
}

// An unknown name may be in a bank that is loading. It may also be a clip that a recording holds
// further on, because that clip was still loading when the command was recorded. A command waits
// for such a clip only once, and only if it is due.
static bool must_defer(command_context *context, const msg_command *command, bool may_await_clip)
{
    if (!context->scene->loading_bank_count &&
        !(may_await_clip && context->request.session->is_reading_recording))
        return false;
    ref_check check = {.context = context, .is_valid = true};
    voltex__msg_visit_refs(command, check_available, &check);
    return !check.is_valid;
}

// Each call has its own arena, because a handler may decode other scheduled commands.
static void run_scheduled_command(scheduled_command *self, int64_t due, int64_t reschedule_due)
{
    bool was_deferred = self->due == DUE_DEFERRED;
    msg_arena arena = {};
    msg_command command;
    pending_request request = scheduled_command_pop(self, &command, &arena);
    command_context context;
    begin_command(&context, self->scene, request, due, command.timing != MSG_NOW || due != DUE_NOW);
    end_command(&context, must_defer(&context, &command, !was_deferred)
                              ? scheduler_add(&context, &command, DUE_DEFERRED, due)
                              : run_or_schedule(&context, &command, reschedule_due));
    voltex__msg_arena_free(&arena);
    scheduled_command_release(self);
}

void dispatch_deferred_commands(scene_state *scene)
{
    while (scene->deferred_commands && !scene->loading_bank_count) {
        // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): each call takes the head off the list
        int64_t requested_due = scene->deferred_commands->requested_due;
        run_scheduled_command(
            scene->deferred_commands, DUE_NOW,
            requested_due < engine_get_clock(scene->control->engine) ? DUE_NOW : requested_due);
    }
    start_group_close(scene->control);
}

void dispatch_now(session_state *session, const msg_command *command, int64_t due)
{
    command_context context;
    begin_command(&context, session->current_scene,
                  (pending_request){.session = session, .method = command->method}, due, false);
    end_command(&context, run_handler(&context, command));
}

void dispatch_due_commands(control_context *self, int64_t limit_frame)
{
    int64_t last_due_frame = -1;
    for (scheduled_command *next = command_heap_peek(self->schedule);
         next && next->due < limit_frame; next = command_heap_peek(self->schedule)) {
        if (next->due != last_due_frame)
            start_group_close(self);
        last_due_frame = next->due;
        run_scheduled_command(next, next->due, DUE_NOW);
    }
    start_group_close(self);
}

// Returns the origin of "after", which is the frame at which the rest of the batch is applied.
// Live, the mixer may start the next block at any moment, so the batch is delayed by one block.
static int64_t get_batch_frame(control_context *self)
{
    if (self->batch_frame < 0) {
        int64_t margin = self->device ? engine_get_config(self->engine)->block_frames : 0;
        self->batch_frame = engine_get_clock(self->engine) + margin;
        command_queue_delay_until(engine_get_command_queue(self->engine), self->batch_frame);
    }
    return self->batch_frame;
}

static int64_t compute_due_frame(control_context *self, const msg_command *command)
{
    int64_t frames =
        command->timing == MSG_NOW ? 0 : control_seconds_to_frames(self, command->time);
    if (frames == 0)
        return DUE_NOW;
    if (command->timing == MSG_AFTER)
        return get_batch_frame(self) + frames;
    return frames < engine_get_clock(self->engine) ? DUE_NOW : frames;
}

// Ids only increase, so no id is reused, and an unknown id below the highest is a removed object.
static void check_id(void *user, msg_object_type object_type, bool creates, const msg_ref *ref)
{
    ref_check *check = user;
    session_state *session = check->context->request.session;
    if (creates && object_type != MSG_OBJECT_VOICE)
        check->created = ref;
    if (creates && ref->id > session->highest_id)
        session->highest_id = ref->id;
    else if (creates && ref->id)
        check->is_valid = set_error(
            &check->context->error, ERROR_CODE_PARAMS,
            "the new %s's id is %" PRIu64 "; it must be above this connection's last, %" PRIu64,
            voltex__msg_get_object_type_name(object_type), ref->id, session->highest_id);
}

static void handle_idle_command(control_context *self, const msg_command *command)
{
    double seconds = (double)(uv_hrtime() - self->idle_start_ns) * 1e-9;
    engine_skip_to(self->engine, self->idle_start_frame + control_seconds_to_frames(self, seconds));
    // A command that is timed, frees something or adds a meter needs blocks to be mixed.
    self->needs_mixer |= command->timing != MSG_NOW || command->method->is_undroppable ||
                         command->method->opcode == OP_METER_ADD;
}

void session_execute(session_state *self, const msg_command *command, request_origin origin)
{
    if (self->control->is_idle)
        handle_idle_command(self->control, command);
    command_context context;
    begin_command(&context, self->current_scene, (pending_request){self, command->method, origin},
                  DUE_NOW, command->timing != MSG_NOW);
    ref_check check = {.context = &context, .is_valid = true};
    if (command->method->opcode != OP_VOICE_SET) // the most frequent method, which creates nothing
        voltex__msg_visit_refs(command, check_id, &check);
    int64_t due = compute_due_frame(self->control, command);
    bool ok = check.is_valid && (must_defer(&context, command, due == DUE_NOW)
                                     ? scheduler_add(&context, command, DUE_DEFERRED, due)
                                     : run_or_schedule(&context, command, due));
    if (!ok && check.created)
        name_table_record_former_id(&context.scene->names, self, check.created);
    end_command(&context, ok);
}

void session_end_batch(session_state *self)
{
    start_group_close(self->control);
}
