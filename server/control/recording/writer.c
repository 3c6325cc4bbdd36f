#include "control/recording/writer.h"

#include "assets/stream.h"
#include "base/memory.h"
#include "base/wav_bytes.h"
#include "control/core/clip_state.h"
#include "control/recording/ref_rewriter.h"
#include "protocol/json/json.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <utlist.h>

static constexpr size_t PART_BYTES =
    45000; // of clip data per line, so that a line fits a notification

// A command that is written once the mixer reports the frame on which it was applied.
typedef struct pending_command {
    const msg_command *command;
    int64_t due_frame;
    // The context's frames, if the command had to be ordered among commands that were handled
    // early.
    bool has_frames;
    int64_t frame;
    int64_t clock_frame;
} pending_command;

// A recorder is freed once the mixer has applied its last batch.
struct scene_recorder {
    uint64_t start_serial; // unique among the daemon's recordings
    session_state *session;
    pending_request stop_request;
    int64_t start_frame;
    byte_buffer pending_commands; // of pending_command
    msg_arena arena;              // holds the data of `pending_commands`
    byte_buffer line;
    short_name sound_name;
    uint64_t sound_count;
    scene_recorder *prev;
    scene_recorder *next;
};

static void send_line(scene_recorder *self, const msg_command *command, int64_t frame)
{
    byte_buffer *line = &self->line;
    line->size = 0;
    // Nanosecond precision distinguishes any two frames, with fewer digits than a double needs.
    double at =
        round(control_frames_to_seconds(self->session->control, frame - self->start_frame) * 1e9) /
        1e9;
    if (!json_encode_request(line, command->method, at > 0 ? MSG_AT : MSG_NOW, at,
                             &command->params) ||
        !voltex__buffer_append(line, "\n", sizeof "\n"))
        abort_out_of_memory();
    session_notify(self->session, OP_SCENE_RECORDED,
                   &(msg_scene_recorded){MSG_SCENE_RECORDED_TEXT, (const char *)line->data});
}

static void send_now(scene_recorder *self, uint16_t opcode, const void *params)
{
    msg_command command = command_make(opcode, params);
    send_line(self, &command, self->start_frame);
}

static void send_file(scene_recorder *self, const char *name, const pcm_data *pcm, msg_bytes file,
                      bool is_streamed, bool is_raw)
{
    msg_clip_load upload = {
        .present = MSG_CLIP_LOAD_CLIP | MSG_CLIP_LOAD_SIZE | MSG_CLIP_LOAD_STREAM |
                   (pcm->loop_end ? MSG_CLIP_LOAD_LOOP_START | MSG_CLIP_LOAD_LOOP_END : 0),
        .clip.name = name,
        .size = (int64_t)file.size,
        .loop_start = pcm->loop_start,
        .loop_end = pcm->loop_end,
        .stream = is_streamed};
    if (is_raw) {
        upload.present |= MSG_CLIP_LOAD_FORMAT | MSG_CLIP_LOAD_RATE | MSG_CLIP_LOAD_CHANNELS;
        upload.format = pcm->format == PCM_S16 ? MSG_SAMPLE_FORMAT_S16 : MSG_SAMPLE_FORMAT_F32;
        upload.rate = pcm->rate;
        upload.channels = pcm->channels;
    }
    send_now(self, OP_CLIP_LOAD, &upload);
    for (size_t offset = 0; offset < file.size; offset += PART_BYTES) {
        msg_bytes part = {file.data + offset, MIN(file.size - offset, PART_BYTES)};
        send_now(self, OP_CLIP_APPEND,
                 &(msg_clip_append){.present = MSG_CLIP_APPEND_CLIP | MSG_CLIP_APPEND_DATA,
                                    .clip = upload.clip,
                                    .data = part});
    }
}

static void send_sound(scene_recorder *self, const char *name, const pcm_data *pcm)
{
    byte_buffer file = {};
    if (!wav_bytes_write(pcm, &file))
        abort_out_of_memory();
    send_file(self, name, pcm, (msg_bytes){file.data, file.size}, false, false);
    voltex__buffer_free(&file);
}

void recorder_write_clip(clip_state *clip)
{
    scene_recorder *self = clip->scene->recorder;
    if (clip->recording_serial == self->start_serial || clip->push_ring)
        return;
    clip->recording_serial = self->start_serial;
    short_name name = recorder_get_clip_name(clip);
    if (clip->stream)
        send_file(
            self, name.text, &clip->pcm,
            (msg_bytes){stream_source_get_data(clip->stream), stream_source_get_size(clip->stream)},
            true, clip->is_raw);
    else
        send_sound(self, name.text, &clip->pcm);
}

const char *recorder_write_sound(scene_state *scene, const pcm_data *pcm)
{
    scene_recorder *self = scene->recorder;
    snprintf(self->sound_name.text, sizeof self->sound_name.text, "sound %" PRIu64,
             ++self->sound_count);
    send_sound(self, self->sound_name.text, pcm);
    return self->sound_name.text;
}

static void add_pending_command(scene_state *scene, const session_state *session,
                                const msg_command *command, pending_command pending)
{
    scene_recorder *self = scene->recorder;
    pending.command = recorder_copy_with_names(scene, session, command, &self->arena);
    if (pending.command &&
        !voltex__buffer_append(&self->pending_commands, &pending, sizeof pending))
        abort_out_of_memory();
}

void recorder_add_command(scene_state *scene, const session_state *session, uint16_t opcode,
                          const void *params, int64_t due)
{
    msg_command command = command_make(opcode, params);
    add_pending_command(scene, session, &command, (pending_command){.due_frame = due});
}

void recorder_add_client_command(const command_context *context, const msg_command *command)
{
    add_pending_command(
        context->scene, context->request.session, command,
        (pending_command){.due_frame = context->due,
                          .has_frames = context->scene->latest_early_frame > context->clock_frame,
                          .frame = context->frame,
                          .clock_frame = context->clock_frame});
}

void recorder_write(scene_state *scene, const session_state *session, uint16_t opcode,
                    const void *params)
{
    msg_command command = command_make(opcode, params);
    msg_arena arena = {};
    const msg_command *renamed = recorder_copy_with_names(scene, session, &command, &arena);
    if (renamed)
        send_line(scene->recorder, renamed, scene->recorder->start_frame);
    voltex__msg_arena_free(&arena);
}

size_t recorder_get_checkpoint(const scene_state *scene)
{
    return scene->recorder->pending_commands.size;
}

void recorder_roll_back(scene_state *scene, size_t checkpoint)
{
    scene->recorder->pending_commands.size = checkpoint;
}

typedef struct applied_batch {
    scene_recorder *recorder;
    byte_buffer pending_commands;
    msg_arena arena;
    int64_t frame;
    bool is_first;
    bool is_last;
} applied_batch;

static void store_applied_frame(mixer_context *mixer, void *argument)
{
    ((applied_batch *)argument)->frame = mixer_get_current_frame(mixer);
}

static void free_recorder(scene_recorder *self)
{
    if (self->stop_request.session)
        request_reply(&self->stop_request, nullptr);
    session_release(self->session);
    voltex__buffer_free(&self->line);
    free(self);
}

// Writes the lines that tell a replay when the daemon handled the next command.
static void send_timing(scene_recorder *self, const pending_command *pending, int64_t applied_frame)
{
    if (pending->has_frames && pending->clock_frame < applied_frame) {
        msg_recording_lag lag = {.present = MSG_RECORDING_LAG_ALL_FIELDS,
                                 .clock_frames = applied_frame - pending->clock_frame,
                                 .command_frames = MAX(applied_frame - pending->frame, 0)};
        msg_command command = command_make(OP_RECORDING_LAG, &lag);
        send_line(self, &command, applied_frame);
    }
    if (pending->due_frame > applied_frame) {
        msg_recording_ahead ahead = {MSG_RECORDING_AHEAD_FRAMES,
                                     pending->due_frame - applied_frame};
        msg_command command = command_make(OP_RECORDING_AHEAD, &ahead);
        send_line(self, &command, applied_frame);
    }
}

static void on_batch_applied(void *argument)
{
    applied_batch *batch = argument;
    scene_recorder *self = batch->recorder;
    if (batch->is_first)
        self->start_frame = batch->frame;
    const pending_command *pending = (const pending_command *)batch->pending_commands.data;
    for (size_t index = 0; index < batch->pending_commands.size / sizeof *pending; index++) {
        send_timing(self, &pending[index], batch->frame);
        send_line(self, pending[index].command, batch->frame);
    }
    voltex__buffer_free(&batch->pending_commands);
    voltex__msg_arena_free(&batch->arena);
    if (batch->is_last)
        free_recorder(self);
}

static void submit_batch(scene_recorder *self, bool is_first, bool is_last)
{
    applied_batch *batch =
        command_queue_add(engine_get_command_queue(self->session->control->engine), DUE_NOW,
                          store_applied_frame, on_batch_applied, sizeof *batch);
    *batch = (applied_batch){self, self->pending_commands, self->arena, 0, is_first, is_last};
    self->pending_commands = (byte_buffer){};
    self->arena = (msg_arena){};
}

void recorders_flush(control_context *control)
{
    for (scene_recorder *recorder = control->recorders; recorder; recorder = recorder->next) {
        if (recorder->pending_commands.size)
            submit_batch(recorder, false, false);
        else
            voltex__msg_arena_reset(&recorder->arena); // it may hold commands that were rolled back
    }
}

void recorder_stop(scene_state *scene)
{
    scene_recorder *self = scene->recorder;

    // The replay then ends where the recording did.
    recorder_add_command(
        scene, self->session, OP_VOICE_STOP,
        &(msg_voice_stop){.voice_choice = {.present = MSG_VOICE_CHOICE_ALL, .all = true}}, DUE_NOW);
    submit_batch(self, false, true);
    DL_DELETE(scene->control->recorders, self);
    scene->recorder = nullptr;
}

void recorder_start(command_context *context)
{
    const engine_config *config = engine_get_config(context->control->engine);
    scene_recorder *recorder = context->scene->recorder = memory_allocate(1, sizeof *recorder);
    recorder->session = session_retain(context->request.session);
    recorder->start_serial = ++context->control->last_recording_serial;
    DL_APPEND(context->control->recorders, recorder);
    submit_batch(recorder, true, false);
    send_now(recorder, OP_RECORDING_BEGIN,
             &(msg_recording_begin){MSG_RECORDING_BEGIN_ALL_FIELDS, RECORDING_VERSION, config->rate,
                                    config->block_frames, config->speakers->name,
                                    config->max_voices});
}

session_state *recorder_get_session(const scene_state *scene)
{
    return scene->recorder->session;
}

void recorder_stop_and_reply(command_context *context)
{
    context->scene->recorder->stop_request = context_defer_reply(context);
    recorder_stop(context->scene);
}
