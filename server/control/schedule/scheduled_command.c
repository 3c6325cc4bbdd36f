#include "control/schedule/scheduled_command.h"

#include "base/large_alloc.h"
#include "base/memory.h"
#include "control/schedule/command_heap.h"
#include "protocol/binary.h"

#include <string.h>
#include <utlist.h>

static constexpr size_t INITIAL_RUN_ENTRIES = 2;
static constexpr size_t MAX_RUN_BYTES = 256 << 10;

static command_run *get_run(scheduled_command *self)
{
    return (command_run *)self->contents;
}

static bool is_voice_start(const msg_method *method)
{
    uint16_t opcode = method->opcode;
    return opcode == OP_VOICE_PLAY || opcode == OP_VOICE_OPEN || opcode == OP_EVENT_TRIGGER;
}

bool scheduled_command_starts_voice(const scheduled_command *self)
{
    return is_voice_start(self->request.method);
}

static scheduled_command **get_scene_list(const scheduled_command *self)
{
    if (self->due == DUE_DEFERRED)
        return &self->scene->deferred_commands;
    return scheduled_command_starts_voice(self) ? &self->scene->scheduled_plays
                                                : &self->scene->other_scheduled_commands;
}

static scheduled_command *create_entry(command_context *context, const schedule_params *params,
                                       size_t size)
{
    if (!quota_acquire_with_memory(context->scene, RESOURCE_SCHEDULED_COMMANDS,
                                   sizeof(scheduled_command) + size, &context->error))
        return nullptr;
    scheduled_command *scheduled = large_alloc(sizeof *scheduled + size);
    if (!scheduled)
        abort_out_of_memory();
    command_schedule *schedule = context->control->schedule;
    *scheduled = (scheduled_command){.due = params->due,
                                     .requested_due = params->requested_due,
                                     .serial = schedule->next_serial++,
                                     .request = context_defer_reply(context),
                                     .scene = context->scene,
                                     .reference_count = 1,
                                     .size = size};
    if (!params->command->method->result && params->due != DUE_DEFERRED) { // no result to wait for
        context_reply(context, nullptr);
        scheduled->request.origin.reply_token = nullptr;
    }
    scheduled_command **list = get_scene_list(scheduled);
    DL_APPEND(*list, scheduled);
    command_heap_insert(schedule, scheduled);
    return scheduled;
}

static bool add_single_command(command_context *context, const schedule_params *params)
{
    byte_buffer *encoding = &context->control->schedule->encoding;
    encoding->size = 0;
    if (!voltex__binary_encode_command(encoding, params->command))
        return set_error(&context->error, ERROR_CODE_LIMIT,
                         "this command is too large to schedule");
    scheduled_command *scheduled = create_entry(context, params, encoding->size);
    if (!scheduled)
        return false;
    memcpy(scheduled->contents, encoding->data, encoding->size);
    if (params->created) {
        scheduled->reserved_binding =
            name_table_reserve(&context->scene->names, context->request.session,
                               params->created_type, params->created);
        DL_APPEND2(scheduled->reserved_binding->creators, scheduled, prev_of_name, next_of_name);
    }
    return true;
}

// Replaces `*open_run` with a new run, which has twice `previous_bytes` up to a limit.
static bool begin_run(command_context *context, const schedule_params *params,
                      const run_layout *layout, size_t previous_bytes, scheduled_command **open_run)
{
    size_t min_bytes = INITIAL_RUN_ENTRIES * command_run_get_entry_size(layout, params->command);
    size_t bytes = MIN(2 * previous_bytes, MAX_RUN_BYTES);
    bytes = MAX(bytes, min_bytes);
    scheduled_command *scheduled = create_entry(context, params, sizeof(command_run) + bytes);
    if (!scheduled)
        return false;
    scheduled->is_run = true;
    command_run *run = get_run(scheduled);
    *run = (command_run){
        .layout = *layout,
        .first_key = {scheduled->due, scheduled->serial, scheduled->request.origin.line},
        .capacity_bytes = (uint32_t)bytes,
        .entries = (uint8_t *)(run + 1)};
    *open_run = scheduled;
    return command_run_append(run, params->command, &run->first_key);
}

static bool extend_run(command_context *context, const schedule_params *params,
                       scheduled_command **open_run)
{
    command_run *run = get_run(*open_run);
    run_sort_key sort_key = {params->due, context->control->schedule->next_serial,
                             context->request.origin.line};
    if (!quota_acquire(context->scene, RESOURCE_SCHEDULED_COMMANDS, 1, &context->error))
        return false;
    if (command_run_append(run, params->command, &sort_key)) {
        context->control->schedule->next_serial++;
        return true;
    }
    quota_release(context->scene, RESOURCE_SCHEDULED_COMMANDS, 1);
    return begin_run(context, params, &run->layout,
                     params->due < run->last_due_frame ? 0 : run->used_bytes, open_run);
}

bool scheduled_command_add(command_context *context, const schedule_params *params)
{
    const msg_command *command = params->command;
    // These commands need individual replies or cancellation, so they cannot join a run.
    if (params->created || params->due == DUE_DEFERRED || command->method->result ||
        is_voice_start(command->method))
        return add_single_command(context, params);
    command_schedule *schedule = context->control->schedule;
    for (scheduled_command **open_run = schedule->open_runs;
         open_run < schedule->open_runs + SCHEDULE_MAX_OPEN_RUNS; open_run++) {
        if (*open_run && (*open_run)->request.session == context->request.session &&
            (*open_run)->scene == context->scene &&
            command_run_matches_layout(get_run(*open_run), command))
            return extend_run(context, params, open_run);
    }
    run_layout layout;
    if (!command_run_compute_layout(command, &layout))
        return add_single_command(context, params);
    return begin_run(context, params, &layout, 0,
                     &schedule->open_runs[schedule->opened_run_count++ % SCHEDULE_MAX_OPEN_RUNS]);
}

static void remove_entry(scheduled_command *self)
{
    command_schedule *schedule = self->scene->control->schedule;
    command_heap_remove(schedule, self);
    scheduled_command **list = get_scene_list(self);
    DL_DELETE(*list, self);
    for (size_t index = 0; self->is_run && index < SCHEDULE_MAX_OPEN_RUNS; index++)
        schedule->open_runs[index] =
            schedule->open_runs[index] == self ? nullptr : schedule->open_runs[index];
    if (self->reserved_binding) {
        DL_DELETE2(self->reserved_binding->creators, self, prev_of_name, next_of_name);
        name_table_remove_if_unused(&self->scene->names, self->reserved_binding,
                                    self->reserved_binding->object_type == MSG_OBJECT_VOICE);
    }
    quota_release(self->scene, RESOURCE_SCHEDULED_COMMANDS,
                  self->is_run ? get_run(self)->count : 1);
    quota_release(self->scene, RESOURCE_MEMORY, sizeof(scheduled_command) + self->size);
}

void scheduled_command_release(scheduled_command *self)
{
    if (--self->reference_count)
        return;
    session_release(self->request.session);
    large_free(self);
}

static void decode_frame(const uint8_t *frame, size_t size, msg_command *command, msg_arena *arena)
{
    binary_frame parsed_frame;
    error_info error;
    // The frame was valid when it was encoded, so only an allocation can fail.
    if (voltex__binary_parse_frame(frame, size, &parsed_frame, &error) != BINARY_COMPLETE ||
        !voltex__binary_decode_command(&parsed_frame, command, arena, &error))
        abort_out_of_memory();
}

pending_request scheduled_command_pop(scheduled_command *self, msg_command *command,
                                      msg_arena *arena)
{
    pending_request request = self->request;
    command_run *run = self->is_run ? get_run(self) : nullptr;
    if (run) {
        command_run_pop(run, command);
        quota_release(self->scene, RESOURCE_SCHEDULED_COMMANDS, 1);
    } else {
        decode_frame(self->contents, self->size, command, arena);
    }
    if (!run || !run->count) {
        remove_entry(self);
        return request;
    }
    run_sort_key next = command_run_peek_key(run);
    self->due = next.due;
    self->serial = next.serial;
    self->request.origin.line = next.line;
    command_heap_update(self->scene->control->schedule, self);
    self->reference_count++; // the command may close the scene
    return request;
}

void scheduled_command_decode(const scheduled_command *self, msg_command *command)
{
    msg_arena *arena = &self->scene->control->schedule->arena;
    voltex__msg_arena_reset(arena);
    decode_frame(self->contents, self->size, command, arena);
}

void scheduled_command_cancel(scheduled_command *self, const char *reason)
{
    remove_entry(self);
    if (self->request.origin.reply_token) {
        error_info error;
        set_error(&error, ERROR_CODE_CANCELLED, "%s", reason);
        request_send_error(&self->request, &error);
    }
    scheduled_command_release(self);
}
