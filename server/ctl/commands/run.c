// `voltexctl run`: plays a script with the timing of `voltexaudiod render`. The clips are loaded
// first. The other commands are sent as one batch, which starts at the script's time 0.
#include "ctl/commands/commands.h"
#include "ctl/core/connect.h"
#include "ctl/core/loader.h"
#include "ctl/input/fields.h"
#include "ctl/input/script.h"
#include "ctl/output/print.h"
#include "ctl/support/allocator.h"
#include "ctl/support/interrupt.h"
#include "ctl/support/path.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

// In bytes. A longer script is sent as several batches.
static constexpr size_t MAX_BATCH_SIZE = 2 << 20;

static constexpr double SILENCE_THRESHOLD = 1e-4;

typedef struct playback {
    ctl_context *context;
    const char *path;
    script script;
    size_t pending_replies;
    size_t failure_count;
    double origin; // time 0 on the daemon's clock; negative until it is known
    double last_time;
} playback;

static bool enter_script_directory(const playback *self)
{
    size_t size = (size_t)(path_get_file_name(self->path) - self->path);
    char *directory = memcpy(allocator_calloc(size + 1), self->path, size);
    int status = size ? uv_chdir(directory) : 0;
    free(directory);
    return status == 0 ||
           set_error(&self->context->error, ERROR_CODE_LOAD,
                     "cannot change to the directory of %s: %s", self->path, uv_strerror(status));
}

// Prints a JSON reply whose member `key`, "result" or "error", is `body`. Deletes `body`.
static void print_reply(const script_step *step, const char *key, cJSON *body)
{
    cJSON *reply = OBJECT({"id", value_copy(step->source_id)}, {key, body});
    print_json(reply);
    cJSON_Delete(reply);
}

static void report_error(playback *self, const script_step *step, const error_info *error)
{
    const char *message = error->message;
    self->failure_count++;
    if (step && step->source_id && self->context->is_json)
        print_reply(step, "error",
                    OBJECT({"code", NUMBER(error->code)}, {"message", STRING(message)}));
    if (step)
        print_diagnostic("%s: line %zu: %s", self->path, step->line, message);
    else
        print_diagnostic("%s: %s", self->path, message);
}

static void report_result(const playback *self, const script_step *step, const cJSON *result)
{
    if (!step->source_id)
        return;
    if (self->context->is_json) {
        print_reply(step, "result", value_copy(result));
    } else if (result && result->child) {
        char *label = print_format_value(step->source_id);
        print_pairs(label, result);
        free(label);
    }
}

static void on_message(void *user, const cJSON *message)
{
    playback *self = user;
    const cJSON *id = value_get(message, "id");
    error_info error;
    if (value_has_string(message, "method", "error")) {
        channel_convert_error(value_get(message, "params"), &error);
        report_error(self, nullptr, &error);
    }
    if (!cJSON_IsNumber(id) || id->valueint < 0 ||
        (size_t)id->valueint > script_get_step_count(&self->script))
        return;
    self->pending_replies--;
    if ((size_t)id->valueint == script_get_step_count(&self->script))
        return;
    const script_step *step = script_get_step(&self->script, (size_t)id->valueint);
    if (value_get(message, "error")) {
        channel_convert_error(value_get(message, "error"), &error);
        report_error(self, step, &error);
    } else {
        report_result(self, step, value_get(message, "result"));
    }
}

static void run_preload(playback *self, const script_step *step)
{
    cJSON *request = cJSON_Parse(script_get_text(&self->script, step));
    cJSON *params = cJSON_DetachItemFromObjectCaseSensitive(request, "params");
    cJSON *result = loader_call(self->context, value_get_string(request, "method"), params);
    if (result)
        report_result(self, step, result);
    else
        report_error(self, step, &self->context->error);
    cJSON_Delete(result);
    cJSON_Delete(request);
}

// Makes the "path" absolute in the last request of `batch`, which begins at the offset `start`.
static bool make_path_absolute(byte_buffer *batch, size_t start, error_info *error)
{
    cJSON *request = cJSON_ParseWithLength((const char *)batch->data + start, batch->size - start);
    bool ok = fields_resolve_path(value_get(request, "params"), error);
    char *text = cJSON_PrintUnformatted(request);
    batch->size = start;
    allocator_append(batch, text, strlen(text));
    free(text);
    cJSON_Delete(request);
    return ok;
}

static void add_to_batch(playback *self, size_t index, byte_buffer *batch)
{
    const script_step *step = script_get_step(&self->script, index);
    size_t size_before = batch->size;
    allocator_append(batch, size_before ? "," : "[", 1);
    if (self->origin < 0)
        script_write_step(&self->script, index, "after", step->time, batch);
    else
        script_write_step(&self->script, index, "at", self->origin + step->time, batch);
    error_info error;
    if (step->has_path && !make_path_absolute(batch, size_before + 1, &error)) {
        batch->size = size_before;
        report_error(self, step, &error);
        return;
    }
    self->pending_replies++;
    self->last_time = fmax(self->last_time, step->time);
}

static bool send_batch(playback *self, byte_buffer *batch)
{
    ctl_context *context = self->context;
    if (batch->size) {
        allocator_append(batch, "]", 1);
        if (!channel_write(context->daemon, batch->data, batch->size, &context->error) ||
            !channel_poll(context->daemon, 0, &context->error))
            return false;
    }
    batch->size = 0;
    if (self->origin >= 0)
        return true;
    cJSON *stats = ctl_call(context, "server.stats", nullptr);
    self->origin = stats ? value_get_number(stats, "clock") : -1;
    cJSON_Delete(stats);
    return self->origin >= 0;
}

static bool send_steps(playback *self)
{
    byte_buffer batch = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < script_get_step_count(&self->script); i++) {
        if (!script_get_step(&self->script, i)->is_preload)
            add_to_batch(self, i, &batch);
        if (batch.size > MAX_BATCH_SIZE)
            ok = send_batch(self, &batch);
    }
    ok = ok && send_batch(self, &batch);
    voltex__buffer_free(&batch);
    if (!ok)
        return false;
    // The reply to this request signals that the last command has been applied.
    self->pending_replies++;
    cJSON *sync_request = OBJECT(
        {"id", NUMBER((double)script_get_step_count(&self->script))},
        {"method", STRING("session.sync")},
        {"params", OBJECT({"at", NUMBER(self->origin + self->last_time + CTL_POLL_SECONDS)})});
    return channel_send(self->context->daemon, sync_request, &self->context->error);
}

// Returns whether a voice is playing or the output is above SILENCE_THRESHOLD. Sets `*ok` to
// whether both queries succeeded.
static bool is_audible(ctl_context *context, bool *ok)
{
    cJSON *voice_list = ctl_call(context, "voice.list", nullptr);
    cJSON *level = voice_list
                       ? ctl_call(context, "meter.get", OBJECT({"meter", STRING("voltexctl")}))
                       : nullptr;
    *ok = level;
    bool has_output = value_find(value_get(voice_list, "voices"), "state", "playing") ||
                      value_get_number(level, "clock") == 0 ||
                      value_get_number(level, "peak") > SILENCE_THRESHOLD;
    cJSON_Delete(voice_list);
    cJSON_Delete(level);
    return has_output;
}

// Returns whether the scene outlives voltexctl, in which case it may never become silent.
static bool is_scene_persistent(ctl_context *context)
{
    if (context->private_daemon)
        return false;
    cJSON *scene_list = ctl_call(context, "scene.list", nullptr);
    const cJSON *scene = cJSON_GetArrayItem(value_get(scene_list, "scenes"), 0);
    while (scene && !value_get_bool(scene, "current"))
        scene = scene->next;
    bool is_persistent = value_get_bool(scene, "keep");
    cJSON_Delete(scene_list);
    return is_persistent || context->scene;
}

static bool wait_for_end(playback *self)
{
    ctl_context *context = self->context;
    bool ok = true;
    while (ok && self->pending_replies && !interrupt_was_received())
        ok = channel_poll(context->daemon, CTL_POLL_SECONDS, &context->error);
    if (!ok || is_scene_persistent(context))
        return ok;
    ok = ctl_execute(context, "meter.add",
                     OBJECT({"meter", STRING("voltexctl")}, {"transient", FLAG(true)}));
    while (ok && !interrupt_was_received() && is_audible(context, &ok))
        ok =
            ok && ctl_execute(context, "session.sync", OBJECT({"after", NUMBER(CTL_POLL_SECONDS)}));
    if (!ok || !interrupt_was_received())
        return ok;
    return ctl_execute(context, "voice.stop",
                       OBJECT({"all", FLAG(true)}, {"fade", NUMBER(CTL_STOP_FADE_SECONDS)})) &&
           ctl_execute(context, "session.sync", OBJECT({"after", NUMBER(CTL_STOP_FADE_SECONDS)}));
}

// A script that starts by opening a game's scene runs in that game's daemon.
static bool connect_for_script(playback *self)
{
    const script *steps = &self->script;
    cJSON *first_request = script_get_step_count(steps)
                               ? cJSON_Parse(script_get_text(steps, script_get_step(steps, 0)))
                               : nullptr;
    bool is_unambiguous =
        connect_for_scene_open(self->context, value_get_string(first_request, "method"),
                               value_get(first_request, "params"));
    cJSON_Delete(first_request);
    return is_unambiguous &&
           (self->context->daemon || connect_or_start_daemon(self->context, false));
}

bool command_run(ctl_context *context)
{
    playback job = {.context = context, .path = context->arguments[0], .origin = -1};
    bool ok = script_read(&job.script, job.path, &context->error) && connect_for_script(&job) &&
              enter_script_directory(&job);
    if (ok) {
        for (size_t i = 0; i < script_get_step_count(&job.script); i++) {
            if (script_get_step(&job.script, i)->is_preload)
                run_preload(&job, script_get_step(&job.script, i));
        }
        channel_set_listener(context->daemon, on_message, &job);
        interrupt_install_handler();
        ok = send_steps(&job) && wait_for_end(&job);
        channel_set_listener(context->daemon, nullptr, nullptr);
    }
    script_free(&job.script);
    return ok && (!job.failure_count ||
                  set_error(&context->error, ERROR_CODE_PARAMS, "%zu command%s failed",
                            job.failure_count, job.failure_count == 1 ? "" : "s"));
}
