#include "app/render.h"

#include "app/input_guard.h"
#include "app/render_writer.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/standard_streams.h"
#include "ipc/protocol_session.h"
#include "protocol/json/json.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static constexpr uint32_t DEFAULT_RATE = 48000;
static constexpr uint32_t DEFAULT_BLOCK_FRAMES = 256;
static constexpr unsigned READ_BUFFER_BYTES = 64 << 10;
static constexpr uint64_t PROGRESS_INTERVAL_NS = 250'000'000;
static constexpr uint64_t BLOCKS_PER_PROGRESS_CHECK = 64;

typedef struct render_state {
    const app_options *options;
    uv_loop_t loop;
    audio_engine *engine;
    control_context *control;
    protocol_session *session;
    input_guard *guard;
    char *script_directory;
    bool has_failed_command;
    uint64_t progress_due_ns;
    bool shows_progress;
} render_state;

static void on_output(void *user)
{
    const render_state *self = user;
    byte_buffer *replies = protocol_session_get_output(self->session);
    error_info ignored_error; // app_main() reports a failed write on exit
    if (replies->size && !self->guard->error.code &&
        fwrite(replies->data, 1, replies->size, stdout) < replies->size)
        standard_streams_flush_output(&ignored_error);
    replies->size = 0;
}

static void on_command(void *user, const msg_command *command)
{
    const render_state *self = user;
    input_guard_check_command(self->guard, self->script_directory, command);
}

static void on_error(void *user, uint64_t line_number, const error_info *error)
{
    render_state *self = user;
    self->has_failed_command = true;
    log_error("%s: line %" PRIu64 ": %s", self->options->script_path, line_number, error->message);
}

// Waits for loads after each line, so that the output does not depend on how long a load takes.
static void on_line_executed(void *user)
{
    control_finish_loads(((render_state *)user)->control);
}

// Returns the engine configuration in a recording's first line, or zeros if `text` is not a
// recording.
static engine_config read_recorded_config(const char *text, size_t size)
{
    engine_config config = {0};
    const char *start = memchr(text, '{', size);
    const char *end = start ? memchr(start, '\n', size - (size_t)(start - text)) : nullptr;
    error_info ignored_error; // any error is reported when the line is executed
    json_line *line = end ? json_parse(start, (size_t)(end - start), &ignored_error) : nullptr;
    if (!line)
        return config;
    msg_command command;
    const char *id = nullptr;
    const msg_recording_begin *begin = &command.params.recording_begin;
    if (json_decode_next_command(line, &command, &id, &ignored_error) &&
        command.method->opcode == OP_RECORDING_BEGIN)
        config = (engine_config){.rate = (uint32_t)begin->rate,
                                 .block_frames = (uint32_t)begin->block,
                                 .speakers = layout_find_by_name(begin->layout),
                                 .max_voices = (uint32_t)begin->max_voices};
    json_free(line);
    return config;
}

static void apply_config_defaults(engine_config *config, engine_config defaults)
{
    config->rate = config->rate ? config->rate : defaults.rate;
    config->block_frames = config->block_frames ? config->block_frames : defaults.block_frames;
    config->speakers = config->speakers ? config->speakers : defaults.speakers;
    config->max_voices = config->max_voices ? config->max_voices : defaults.max_voices;
}

static void create_engine_and_session(render_state *self, const char *script_start, size_t size)
{
    engine_config config = self->options->engine;
    apply_config_defaults(&config, read_recorded_config(script_start, size));
    apply_config_defaults(&config, (engine_config){.rate = DEFAULT_RATE,
                                                   .block_frames = DEFAULT_BLOCK_FRAMES,
                                                   .speakers = layout_find_by_name("stereo")});
    self->engine = engine_create(&config);
    self->control = control_create(&self->loop, self->engine, nullptr);

    peer_credentials *credentials = credentials_get_self();
    transport_callbacks transport = {.user = self,
                                     .on_output = on_output,
                                     .on_error = on_error,
                                     .suppresses_notifications = true,
                                     .on_line_executed = on_line_executed,
                                     .on_command = on_command};
    self->session = protocol_session_open(self->control, credentials, &transport);
    credentials_release(credentials);
    session_set_directory(protocol_session_get_control_session(self->session),
                          self->script_directory);
}

static bool run_script(render_state *self, error_info *error)
{
    const char *path = self->options->script_path;
    bool is_stdin = strcmp(path, "-") == 0;
    uv_fs_t request;
    int descriptor = is_stdin ? 0 : uv_fs_open(nullptr, &request, path, UV_FS_O_RDONLY, 0, nullptr);
    if (!is_stdin)
        uv_fs_req_cleanup(&request);

    if (descriptor >= 0)
        input_guard_check_file(self->guard, file_identity_from_descriptor(descriptor), "script",
                               path);

    uv_buf_t chunk = uv_buf_init(memory_allocate(READ_BUFFER_BYTES, 1), READ_BUFFER_BYTES);
    int size = descriptor < 0 ? descriptor
                              : uv_fs_read(nullptr, &request, descriptor, &chunk, 1, -1, nullptr);
    create_engine_and_session(self, chunk.base, size > 0 ? (size_t)size : 0);
    bool is_decodable = true;
    while (size > 0 && is_decodable && !self->guard->error.code) {
        is_decodable =
            protocol_session_receive(self->session, (const uint8_t *)chunk.base, (size_t)size);
        if (is_decodable)
            size = uv_fs_read(nullptr, &request, descriptor, &chunk, 1, -1, nullptr);
    }
    free(chunk.base);
    if (descriptor > 0)
        uv_fs_close(nullptr, &request, descriptor, nullptr);
    if (size < 0 && size != UV_EOF)
        return file_set_read_error(path, size, ERROR_CODE_LOAD, error);
    if (!is_decodable)
        return set_error(error, ERROR_CODE_PARSE, "%s is not a script of JSON lines in UTF-8",
                         path);
    if (!self->guard->error.code)
        protocol_session_end_input(self->session);
    *error = self->guard->error;
    return !error->code;
}

static bool has_pending_commands(const render_state *self)
{
    return control_has_scheduled_commands(self->control) ||
           engine_get_command_queue(self->engine)->pending_bytes;
}

// Progress is shown only after PROGRESS_INTERVAL_NS, and only if standard error is a terminal.
static void show_progress(render_state *self, double seconds)
{
    uint64_t now_ns = uv_hrtime();
    if (self->progress_due_ns && now_ns < self->progress_due_ns)
        return;
    self->shows_progress = self->progress_due_ns && uv_guess_handle(2) == UV_TTY;
    self->progress_due_ns = now_ns + PROGRESS_INTERVAL_NS;
    if (self->shows_progress)
        fprintf(stderr, "Rendered %.0f s\r", seconds);
}

static bool render_blocks(render_state *self, render_writer *writer, error_info *error)
{
    const engine_config *config = engine_get_config(self->engine);
    bool has_duration = self->options->render_seconds >= 0;
    int64_t end_frame = (int64_t)(self->options->render_seconds * config->rate + 0.5);
    bool is_known_to_end = has_duration;
    control_flush(self->control);
    for (uint64_t block_index = 0;; block_index++) {
        if (block_index % BLOCKS_PER_PROGRESS_CHECK == 0)
            show_progress(self, (double)render_writer_get_position(writer) / config->rate);
        control_fill_streams(self->control);
        if (engine_render(self->engine, render_writer_get_block(writer), config->block_frames))
            control_process_completions(self->control);
        if (!has_duration)
            end_frame = engine_get_sound_end_frame(self->engine);
        if (!render_writer_commit_block(writer, end_frame, error))
            return false;

        if (!has_duration && has_pending_commands(self))
            continue;
        if (!is_known_to_end && engine_has_endless_voice(self->engine))
            return set_error(error, ERROR_CODE_PARAMS,
                             "the sound never ends, because a voice loops or waits for voice.push; "
                             "add a voice.stop or pass --seconds");
        is_known_to_end = true;
        if (render_writer_get_position(writer) >= end_frame)
            return true;
    }
}

static bool render_to_file(render_state *self, error_info *error)
{
    render_writer *writer =
        render_writer_create(self->options->output_path, engine_get_config(self->engine),
                             engine_get_delay_frames(self->engine));
    bool is_rendered = render_blocks(self, writer, error);
    if (self->shows_progress)
        fprintf(stderr, "%24s\r", "");
    if (is_rendered)
        return render_writer_finish(writer, error);
    render_writer_discard(writer);
    return false;
}

int render_run(const app_options *options, input_guard *guard)
{
    render_state self = {.options = options, .guard = guard};
    int status = uv_loop_init(&self.loop);
    if (status < 0) {
        log_error("cannot start the event loop: %s", uv_strerror(status));
        return EXIT_FAILURE;
    }
    self.script_directory = path_get_directory(options->script_path);
    error_info error;
    bool ok = run_script(&self, &error) && render_to_file(&self, &error);
    if (!ok)
        log_error("%s", error.message);

    protocol_session_close(self.session);
    control_destroy(self.control);
    engine_destroy(self.engine);
    uv_run(&self.loop, UV_RUN_DEFAULT);
    uv_loop_close(&self.loop);
    free(self.script_directory);
    return ok && !self.has_failed_command ? EXIT_SUCCESS : EXIT_FAILURE;
}
