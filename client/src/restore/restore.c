#include "restore/restore.h"

#include "api/upload.h"
#include "protocol/reflect.h"
#include "restore/playback_position.h"
#include "restore/rules.h"

static const float FADE_IN_SECONDS = 0.02F;

// The name of a scene and of an alias that are created only for their side effects.
static const char PLACEHOLDER_NAME[] = "voltex.restore";

enum {
    MAX_BATCH_BYTES = 4 * 1024 * 1024 // plus the largest command, still fits in a frame
};

typedef struct restore_writer {
    command_journal *journal;
    byte_buffer *frames;
    upload_queue *uploads;
    double clock_base;
    size_t batch_start, command_start;
    uint32_t scene;
    bool is_batch_open, has_failed;
} restore_writer;

static void end_batch(restore_writer *self)
{
    binary_header header = {.size = (uint32_t)(self->frames->size - self->batch_start)};
    if (self->is_batch_open)
        memcpy(self->frames->data + self->batch_start, &header, sizeof header);
    self->is_batch_open = false;
}

static void write_command_at(restore_writer *self, const msg_method *method, const void *params,
                             double due_time)
{
    if (self->frames->size - self->batch_start > MAX_BATCH_BYTES)
        end_batch(self);
    if (!self->is_batch_open) {
        self->batch_start = self->frames->size;
        self->is_batch_open =
            voltex__buffer_append(self->frames, &(binary_header){0}, sizeof(binary_header));
    }
    self->command_start = self->frames->size;
    msg_timing timing = due_time > self->journal->now ? MSG_AT : MSG_NOW;
    self->has_failed |=
        !self->is_batch_open || !voltex__binary_encode_request(self->frames, method, 0, timing,
                                                               due_time - self->clock_base, params);
}

static void write_command(restore_writer *self, uint16_t opcode, const void *params)
{
    write_command_at(self, msg_get_method(opcode), params, 0);
}

// The only way to return to the connection's own scene is to close another scene.
static void enter_scene(restore_writer *self, uint32_t scene)
{
    if (scene == self->scene)
        return;
    self->scene = scene;
    const journal_entry *open_entry =
        voltex__journal_find(self->journal, (journal_key){0, scene, OP_SCENE_OPEN});
    msg_scene_open placeholder_params = {.present = MSG_SCENE_OPEN_SCENE,
                                         .scene = PLACEHOLDER_NAME};
    write_command(self, OP_SCENE_OPEN,
                  open_entry ? (const void *)open_entry->params : &placeholder_params);
    if (!open_entry)
        write_command(self, OP_SCENE_CLOSE, NULL);
}

// A fade that has started is not repeated: the value is restored at its target.
static void write_entry(restore_writer *self, journal_entry *entry)
{
    const msg_type *type = entry->method->params;
    bool has_started = entry->due_time <= self->journal->now;
    for (size_t i = 0; has_started && i < type->field_count; i++) {
        if (type->fields[i].role != MSG_ROLE_FADE)
            continue;
        *(float *)reflect_get_field_address(entry->params, &type->fields[i]) =
            entry->is_voice ? FADE_IN_SECONDS : 0;
        entry->params[0] |= UINT64_C(1) << i;
    }
    enter_scene(self, entry->scene);
    write_command_at(self, entry->method, entry->params, entry->due_time);
}

static void write_clip_load(restore_writer *self, journal_entry *entry)
{
    upload_job *job = voltex__upload_restart(self->journal->client, entry->job, entry->key.id);
    if (!job) {
        self->has_failed = true;
        return;
    }
    ((msg_clip_load *)(void *)entry->params)->size = (int64_t)job->size;
    write_entry(self, entry);
    job->frame_offset = self->command_start;
    voltex__upload_queue_push(self->uploads, job);
}

static void write_creation(restore_writer *self, journal_entry *entry)
{
    if (entry->is_removed) { // Another object may have its name now.
        const msg_field *created = voltex__msg_get_created_field(entry->method);
        ((msg_ref *)reflect_get_field_address(entry->params, created))->name = NULL;
    }
    msg_voice_settings *settings = voltex__playback_get_settings(entry);
    if (settings) {
        settings->present |= MSG_VOICE_SETTINGS_START;
        settings->start = entry->position.restored_seconds = entry->position.seconds;
        entry->position.needs_resync = entry->due_time <= self->journal->now &&
                                       !entry->position.is_paused && !entry->position.is_suspended;
    }
    if (entry->method->opcode == OP_CLIP_LOAD)
        write_clip_load(self, entry);
    else
        write_entry(self, entry);
}

// Restores the highest id, because the daemon treats an unknown lower id as a finished voice.
static void write_highest_id(restore_writer *self)
{
    msg_clip_find alias = {.present = MSG_CLIP_FIND_CLIP | MSG_CLIP_FIND_CALLED,
                           .clip.id = self->journal->last_id,
                           .called = PLACEHOLDER_NAME};
    if (alias.clip.id && !voltex__journal_find_object(self->journal, alias.clip.id))
        write_command(self, OP_CLIP_FIND, &alias);
}

static void write_voice_command(restore_writer *self, const journal_entry *voice, uint16_t opcode)
{
    msg_voice_seek seek = {
        .present = MSG_VOICE_SEEK_SECONDS,
        .voice_choice = {.present = MSG_VOICE_CHOICE_VOICE, .voice.id = voice->key.id},
        .seconds = voice->position.seconds};
    enter_scene(self, voice->scene);
    write_command(self, opcode, &seek); // voice.pause ignores the last field of voice.seek.
}

// Pauses a paused voice, and removes an object that was recreated only because others reference it.
static void write_final_state(restore_writer *self, const journal_entry *entry)
{
    if (entry->position.is_paused)
        write_voice_command(self, entry, OP_VOICE_PAUSE);
    if (entry->position.is_paused && voltex__playback_get_settings(entry))
        write_voice_command(self, entry, OP_VOICE_SEEK);
    if (!entry->remove_method)
        return;
    union msg_any params;
    memset(&params, 0, sizeof params);
    uint64_t key_mask = voltex__restore_rules[entry->remove_method->opcode].key_mask;
    memcpy(&params, &key_mask, sizeof key_mask);
    ((msg_ref *)reflect_get_field_address(
         &params, reflect_pop_field(entry->remove_method->params, &key_mask)))
        ->id = entry->key.id;
    enter_scene(self, entry->scene);
    write_command_at(self, entry->remove_method, &params, 0);
}

bool voltex__restore_scene(command_journal *journal, double clock_base, byte_buffer *frames,
                           upload_queue *uploads)
{
    restore_writer self = {
        .journal = journal, .frames = frames, .uploads = uploads, .clock_base = clock_base};
    voltex__playback_simulate(journal);
    voltex__journal_collect_garbage(journal);
    voltex__journal_sort_scheduled(journal);
    size_t applied_count = journal_count_applied(journal);
    for (size_t i = 0; i < applied_count; i++) {
        if (journal_is_creation(voltex__journal_get_entry(journal, i)))
            write_creation(&self, voltex__journal_get_entry(journal, i));
    }
    write_highest_id(&self);
    for (size_t i = 0; i < journal_count_entries(journal); i++) {
        if (!journal_is_creation(voltex__journal_get_entry(journal, i)))
            write_entry(&self, voltex__journal_get_entry(journal, i));
    }
    for (size_t i = 0; i < applied_count; i++)
        write_final_state(&self, voltex__journal_get_entry(journal, i));
    enter_scene(&self, journal->scene);
    end_batch(&self);
    return !self.has_failed;
}

bool voltex__restore_resync_voices(command_journal *journal, byte_buffer *frames)
{
    restore_writer self = {.journal = journal, .frames = frames, .scene = journal->scene};
    bool is_any_pending = false;
    for (size_t i = 0; i < journal_count_applied(journal); i++) {
        journal_entry *voice = voltex__journal_get_entry(journal, i);
        if (!voice->position.needs_resync || voice->is_removed)
            continue;
        if (voltex__playback_resync(journal, voice))
            write_voice_command(&self, voice, OP_VOICE_SEEK);
        is_any_pending |= voice->position.needs_resync;
    }
    enter_scene(&self, journal->scene);
    end_batch(&self);
    return is_any_pending;
}
