// `voltexctl record`: saves a scene's commands as a script.
#include "ctl/commands/commands.h"
#include "ctl/core/scene_follower.h"
#include "ctl/output/print.h"
#include "ctl/support/allocator.h"
#include "platform/file.h"
#include "platform/os.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <uv.h>

typedef struct file_recorder {
    const char *path;
    uv_file file;
    int error; // the first libuv error, or 0
    double bytes_written;
    double start_seconds; // from voltex__os_get_seconds()
    byte_buffer last_line;
} file_recorder;

static bool set_write_error(const file_recorder *recorder, error_info *error)
{
    return set_error(error, ERROR_CODE_SYSTEM, "cannot write %s: %s", recorder->path,
                     uv_strerror(recorder->error));
}

// Only an empty file or a recording may be overwritten. Any other file could be a clip, a bank or a
// SOFA file of the scene, whose paths voltexctl does not know.
static bool check_replaceable(const char *path, error_info *error)
{
    uv_fs_t request;
    bool has_content = uv_fs_stat(nullptr, &request, path, nullptr) == 0 &&
                       (request.statbuf.st_mode & S_IFMT) == S_IFREG && request.statbuf.st_size > 0;
    uv_fs_req_cleanup(&request);
    if (!has_content)
        return true;
    uint64_t size = 0;
    FILE *file = voltex__file_open(path, &size, error);
    if (!file)
        return set_error(error, error->code, "%s: %s", path, error->message);
    char first_line[128];
    bool is_recording =
        fgets(first_line, sizeof first_line, file) && strstr(first_line, "\"recording.begin\"");
    fclose(file);
    return is_recording ||
           set_error(error, ERROR_CODE_DENIED,
                     "%s exists and is not a recording; delete it or choose another name", path);
}

static void write_text(file_recorder *recorder, const char *text)
{
    for (size_t remaining = strlen(text); remaining && !recorder->error;) {
        uv_fs_t request;
        uv_buf_t chunk = uv_buf_init((char *)text, (unsigned)remaining);
        int size = uv_fs_write(nullptr, &request, recorder->file, &chunk, 1, -1, nullptr);
        uv_fs_req_cleanup(&request);
        if (size < 0) {
            recorder->error = size;
            return;
        }
        text += size;
        remaining -= (size_t)size;
        recorder->bytes_written += size;
    }
}

static void write_recorded_line(void *user, const cJSON *message)
{
    file_recorder *recorder = user;
    if (!value_has_string(message, "method", "scene.recorded"))
        return;
    const char *line = value_get_string(value_get(message, "params"), "text");
    write_text(recorder, line);
    recorder->last_line.size = 0;
    allocator_append(&recorder->last_line, line, strlen(line) + 1);
}

// A daemon that has exited cannot send the final voice.stop, without which a replay may never end.
static void write_final_stop(file_recorder *recorder)
{
    cJSON *last_request = cJSON_Parse((const char *)recorder->last_line.data);
    double seconds = fmax(value_get_number(value_get(last_request, "params"), "at"),
                          voltex__os_get_seconds() - recorder->start_seconds);
    cJSON_Delete(last_request);
    char line[128];
    snprintf(line, sizeof line,
             "{\"jsonrpc\":\"2.0\",\"method\":\"voice.stop\","
             "\"params\":{\"all\":true,\"at\":%.9f}}\n",
             seconds);
    write_text(recorder, line);
}

static bool close_output(ctl_context *context, file_recorder *recorder)
{
    channel_set_listener(context->daemon, nullptr, nullptr);
    uv_fs_t request;
    int status = uv_fs_close(nullptr, &request, recorder->file, nullptr);
    recorder->error = recorder->error ? recorder->error : status;
    return !recorder->error || set_write_error(recorder, &context->error);
}

static bool start_recording(ctl_context *context, const char *name, void *user)
{
    file_recorder *recorder = user;
    uv_fs_t request;
    int flags = UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_TRUNC;
    recorder->file = uv_fs_open(nullptr, &request, recorder->path, flags, 0666, nullptr);
    uv_fs_req_cleanup(&request);
    if (recorder->file < 0) {
        recorder->error = recorder->file;
        return set_write_error(recorder, &context->error);
    }
    recorder->bytes_written = 0;
    recorder->start_seconds = voltex__os_get_seconds();
    channel_set_listener(context->daemon, write_recorded_line, recorder);
    if (!ctl_execute(context, "scene.record", OBJECT({"on", FLAG(true)}))) {
        close_output(context, recorder);
        return false;
    }
    print_diagnostic("recording \"%s\"; press Ctrl+C to stop", name);
    return true;
}

static bool report_progress(ctl_context *context, void *user)
{
    const file_recorder *recorder = user;
    print_progress("Recorded %.0f KB", recorder->bytes_written / 1000);
    return !recorder->error || set_write_error(recorder, &context->error);
}

static bool stop_recording(ctl_context *context, void *user)
{
    error_info ignored;
    if (!channel_execute(context->daemon, "scene.record", OBJECT({"on", FLAG(false)}), &ignored))
        write_final_stop(user);
    return close_output(context, user);
}

bool command_record(ctl_context *context)
{
    static const scene_follower_callbacks callbacks = {
        .on_start = start_recording, .on_tick = report_progress, .on_end = stop_recording};
    file_recorder recorder = {.path = context->arguments[0]};
    bool ok = check_replaceable(recorder.path, &context->error) &&
              scene_follower_run(context, &callbacks, &recorder);
    voltex__buffer_free(&recorder.last_line);
    if (ok && recorder.bytes_written > 0)
        print_diagnostic("saved; to render it, run: voltexaudiod render %s -o replay.wav",
                         recorder.path);
    return ok;
}
