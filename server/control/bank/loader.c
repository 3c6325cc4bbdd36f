#include "control/bank/loader.h"

#include "base/memory.h"
#include "base/paths.h"
#include "control/bank/apply.h"
#include "control/core/worker.h"
#include "control/dispatch/dispatcher.h"
#include "control/model/clip.h"

#include <stdlib.h>
#include <string.h>

typedef struct bank_clip_waiter {
    clip_waiter waiter;
    bank_load *load;
} bank_clip_waiter;

struct bank_load {
    bank_state *bank; // nullptr once the load is cancelled
    scene_state *scene;
    peer_credentials *credentials;
    async_request async;
    int64_t due;
    char *path;
    bool is_watched;
    watch_plan *plan; // if the bank is watched; each file is added before it is read
    byte_buffer text;
    bank_version next_version;
    bank_clip_waiter *waiters;
    size_t pending_count;
    size_t failed_clip_index; // set by the worker; the clip count if no file failed
    error_info error;
    bool has_failed;
};

static size_t get_clip_count(const bank_version *self)
{
    return self->file ? self->file->counts[BANK_CLIPS] : 0;
}

void bank_version_release(bank_version *self)
{
    for (size_t index = 0; self->clips && index < get_clip_count(self); index++) {
        free(self->clips[index].path);
        if (self->clips[index].clip)
            clip_release(self->clips[index].clip);
    }
    free(self->clips);
    bank_file_free(self->file);
    *self = (bank_version){};
}

static msg_bank_info get_bank_info(const bank_version *version)
{
    const bank_file *file = version->file;
    return (msg_bank_info){MSG_BANK_INFO_ALL_FIELDS, (int64_t)get_clip_count(version),
                           file ? (int64_t)file->counts[BANK_EVENTS] : 0};
}

static void report_result(bank_load *self)
{
    bank_state *bank = self->bank;
    bank->load = nullptr;
    bank->scene->loading_bank_count--;
    msg_bank_loaded notification = {MSG_BANK_LOADED_ALL_FIELDS, bank->header.ref, !self->has_failed,
                                    get_bank_info(&bank->current)};
    if (self->has_failed)
        request_reject(&self->async.request, &self->error);
    else
        request_reply(&self->async.request, &(msg_bank_load_result){MSG_BANK_LOAD_RESULT_ALL_FIELDS,
                                                                    notification.bank_info});
    scene_notify(self->scene, bank->header.creator, OP_BANK_LOADED, &notification);
    dispatch_deferred_commands(self->scene);
    async_request_end(&self->async);
}

static void finish_load(bank_load *self)
{
    bank_state *bank = self->bank;
    if (bank && !self->has_failed)
        self->has_failed = !bank_apply(bank, &self->next_version, self->due, &self->error);
    if (bank && !self->has_failed) {
        bank_version old_version = bank->current;
        bank->current = self->next_version;
        self->next_version = old_version;
    }
    if (bank && self->plan)
        bank_watcher_set_plan(bank->watcher, self->plan, bank->path);
    else
        watch_plan_destroy(self->plan);
    if (bank && bank->needs_reload)
        bank_watcher_schedule_reload(bank->watcher);
    if (bank)
        report_result(self);
    bank_version_release(&self->next_version);
    voltex__buffer_free(&self->text);
    scene_release(self->scene);
    credentials_release(self->credentials);
    free(self->waiters);
    free(self->path);
    free(self);
}

static void decrement_pending(bank_load *self)
{
    if (--self->pending_count)
        return;
    for (size_t index = 0;
         self->bank && !self->has_failed && index < get_clip_count(&self->next_version); index++) {
        const clip_state *clip = self->next_version.clips[index].clip;
        const bank_entry *entry = &self->next_version.file->entries[BANK_CLIPS][index];
        if (clip->stage == CLIP_FAILED && !entry->clip.lazy) {
            set_error(&self->error, ERROR_CODE_LOAD, "%s", clip->error_message);
            self->has_failed =
                !bank_file_add_error_context(self->next_version.file, entry->source, &self->error);
        }
    }
    finish_load(self);
}

static void on_clip_loaded(clip_waiter *waiter)
{
    decrement_pending(CONTAINER_OF(waiter, bank_clip_waiter, waiter)->load);
}

// Returns the current version's clip if neither its entry nor its file has changed, or nullptr.
static clip_state *find_unchanged(const bank_state *bank, const bank_entry *entry,
                                  const bank_clip *file)
{
    clip_state *old_clip = name_table_find_object(&bank->scene->names, bank->internal_session,
                                                  MSG_OBJECT_CLIP, &(msg_ref){.name = entry->name});
    if (!old_clip || old_clip->header.creator != bank->internal_session ||
        old_clip->stage == CLIP_FAILED)
        return nullptr;
    const bank_clip *old_file = &bank->current.clips[old_clip->bank_index];
    bool is_same =
        cJSON_Compare(bank->current.file->entries[BANK_CLIPS][old_clip->bank_index].source,
                      entry->source, true) &&
        memcmp(&old_file->signature, &file->signature, sizeof file->signature) == 0;
    return is_same ? clip_retain(old_clip) : nullptr;
}

static clip_state *create_clip(bank_load *self, const bank_entry *entry, const bank_clip *file)
{
    const msg_bank_clip *settings = &entry->clip;
    msg_clip_load params = {
        .present = (settings->present & MSG_BANK_CLIP_STREAM ? MSG_CLIP_LOAD_STREAM : 0) |
                   (settings->present & MSG_BANK_CLIP_LOOP_START ? MSG_CLIP_LOAD_LOOP_START : 0) |
                   (settings->present & MSG_BANK_CLIP_LOOP_END ? MSG_CLIP_LOAD_LOOP_END : 0),
        .clip.name = entry->name,
        .path = file->path,
        .stream = settings->stream,
        .loop_start = settings->loop_start,
        .loop_end = settings->loop_end};
    command_context context = {.control = self->scene->control,
                               .scene = self->scene,
                               .request.session = self->bank->internal_session};
    clip_state *clip = clip_create_lazy(&context, &params);
    if (clip)
        clip->header.number = (uint32_t)settings->id;
    else
        self->error = context.error;
    return clip;
}

static void load_clips(void *user)
{
    bank_load *self = user;
    size_t count = get_clip_count(&self->next_version);
    const bank_entry *entries = self->next_version.file->entries[BANK_CLIPS];
    if (self->failed_clip_index < count)
        self->has_failed = !bank_file_add_error_context(
            self->next_version.file, entries[self->failed_clip_index].source, &self->error);
    self->waiters = memory_allocate(count, sizeof *self->waiters);
    self->pending_count = 1;
    for (size_t index = 0; self->bank && !self->has_failed && index < count; index++) {
        bank_clip *file = &self->next_version.clips[index];
        file->clip = find_unchanged(self->bank, &entries[index], file);
        if (!file->clip && !(file->clip = create_clip(self, &entries[index], file))) {
            self->has_failed = !bank_file_add_error_context(self->next_version.file,
                                                            entries[index].source, &self->error);
        } else if (!entries[index].clip.lazy) {
            self->waiters[index].load = self;
            self->pending_count++;
            clip_add_waiter(file->clip, &self->waiters[index].waiter, on_clip_loaded);
        }
    }
    decrement_pending(self);
}

static bool read_file_signature(const peer_credentials *credentials, const char *path,
                                file_signature *signature, error_info *error)
{
    int file = 0;
    if (!credentials_open_file(credentials, path, &file, &signature->size, error))
        return false;
    uv_fs_t status;
    if (uv_fs_fstat(nullptr, &status, file, nullptr) == 0)
        *signature = file_make_signature(&status.statbuf);
    file_close(file);
    return true;
}

// Runs on a worker thread.
static void check_clip_files(void *user)
{
    bank_load *self = user;
    for (size_t index = 0; self->plan && index < get_clip_count(&self->next_version); index++)
        watch_plan_include_file(self->plan, self->credentials,
                                self->next_version.clips[index].path);
    char *directory = path_get_directory(self->path);
    for (; self->failed_clip_index < get_clip_count(&self->next_version);
         self->failed_clip_index++) {
        bank_clip *file = &self->next_version.clips[self->failed_clip_index];
        if (!read_file_signature(self->credentials, file->path, &file->signature, &self->error))
            break;
        if (path_resolves_outside(directory, file->path)) {
            set_error(&self->error, ERROR_CODE_DENIED,
                      "its path leaves the bank's directory, through a link");
            break;
        }
    }
    free(directory);
}

static void parse_text(void *user)
{
    bank_load *self = user;
    if (self->bank && !self->has_failed) {
        self->next_version.file = bank_file_parse(self->path, self->text, &self->error);
        self->text = (byte_buffer){};
    }
    if (!self->next_version.file) {
        self->has_failed = true;
        finish_load(self);
        return;
    }
    char *directory = path_get_directory(self->path);
    self->next_version.clips =
        memory_allocate(get_clip_count(&self->next_version), sizeof(bank_clip));
    for (size_t index = 0; index < get_clip_count(&self->next_version); index++)
        self->next_version.clips[index].path =
            path_join(directory, self->next_version.file->entries[BANK_CLIPS][index].clip.path);
    free(directory);
    control_queue_work(self->scene->control, check_clip_files, load_clips, self);
}

// Runs on a worker thread.
static void read_text(void *user)
{
    bank_load *self = user;
    if (self->is_watched)
        self->plan = watch_plan_create(self->credentials, self->path);
    self->has_failed =
        !file_read_all(self->credentials, self->path, BANK_MAX_BYTES, &self->text, &self->error);
}

void bank_begin_load(bank_state *self, pending_request request, int64_t due)
{
    bank_cancel_load(self);
    bank_load *load = self->load = memory_allocate(1, sizeof *load);
    load->bank = self;
    load->scene = scene_retain(self->scene);
    load->credentials = credentials_retain(self->internal_session->credentials);

    load->due = due;
    load->path = memory_copy_string(self->path);
    load->is_watched = self->watcher;
    self->needs_reload = false;
    self->scene->loading_bank_count++;
    async_request_begin(&load->async, request);
    control_queue_work(self->scene->control, read_text, parse_text, load);
}

void bank_cancel_load(bank_state *self)
{
    bank_load *load = self->load;
    if (!load)
        return;
    self->load = nullptr;
    self->scene->loading_bank_count--;
    load->bank = nullptr;
    error_info error;
    set_error(&error, ERROR_CODE_CANCELLED,
              "the bank was unloaded or loaded again before it was ready");
    if (load->async.request.origin.reply_token)
        request_reject(&load->async.request, &error);
    else
        request_reply(&load->async.request, nullptr);
    async_request_end(&load->async);
}
