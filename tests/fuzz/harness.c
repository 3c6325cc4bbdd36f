#include "tests/fuzz/harness.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/paths.h"
#include "control/core/context.h"
#include "protocol/binary.h"
#include "protocol/json/json.h"
#include "protocol/validate.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The master limiter's ceiling of -0.3 dBFS, rounded up.
static constexpr float MAX_SAMPLE = 0.96606F;

typedef struct engine_variant {
    const char *layout;
    uint32_t rate;
    uint32_t block_frames;
    bool is_realtime;
} engine_variant;

static const engine_variant variants[] = {{"stereo", 48000, 256, false},
                                          {"headphones", 44100, 100, true},
                                          {"5.1", 16000, 333, true},
                                          {"mono", 8000, 64, false}};

// The engines are reused between runs, because building resampling filters would dominate the time.
static audio_engine *engines[COUNT_OF(variants)];
static control_context *controls[COUNT_OF(variants)];
static size_t variant_index;
static uv_loop_t loop;
static protocol_session *clients[HARNESS_CLIENT_COUNT];
static session_state *recording_session;
static char working_directory[] = "/tmp/voltex-fuzz-XXXXXX";

static void require_true(bool condition, const char *message)
{
    if (!condition) {
        fprintf(stderr, "%s\n", message);
        abort();
    }
}

// NOLINTBEGIN: the linker dictates these names.
bool __real_credentials_open_file(const peer_credentials *credentials, const char *path, int *file,
                                  uint64_t *size, error_info *error);
bool __wrap_credentials_open_file(const peer_credentials *credentials, const char *path, int *file,
                                  uint64_t *size, error_info *error);
bool __wrap_credentials_open_file(const peer_credentials *credentials, const char *path, int *file,
                                  uint64_t *size, error_info *error)
{
    if (!path_is_contained(path))
        return set_error(error, ERROR_CODE_DENIED, "\"%s\" is outside the working directory", path);
    return __real_credentials_open_file(credentials, path, file, size, error);
}
// NOLINTEND

void harness_write_file(const char *name, const void *data, size_t size)
{
    FILE *file = fopen(name, "wb");
    require_true(file && fwrite(data, 1, size, file) == size && fclose(file) == 0,
                 "cannot write a file in the working directory");
}

static void remove_working_directory(void)
{
    unlink("a.wav");
    unlink("bank.json");
    rmdir(working_directory);
}

static void prepare_process(void)
{
    static const char wav[] =
        "RIFF\x34\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xAC\0\0\x88\x58\1\0\2\0\x10\0"
        "data\x10\0\0\0sixteen bytes.. ";
    require_true(mkdtemp(working_directory) && chdir(working_directory) == 0 &&
                     uv_loop_init(&loop) == 0,
                 "cannot create the working directory or the event loop");
    atexit(remove_working_directory);
    harness_write_file("a.wav", wav, sizeof wav - 1);
    log_set_level(LOG_LEVEL_ERROR);
}

static uint64_t get_underrun_count(void *)
{
    return 0;
}

static bool fail_device_call(void *, error_info *error)
{
    return set_error(error, ERROR_CODE_DEVICE, "the fuzz harness has no device");
}

static bool fail_device_list(void *user, msg_device_list_result *, error_info *error)
{
    return fail_device_call(user, error);
}

static bool fail_device_selection(void *user, const char *, error_info *error)
{
    return fail_device_call(user, error);
}

static void ignore_device_call(void *)
{
}

void harness_begin(uint8_t variant_selector)
{
    static const control_device device = {nullptr,
                                          get_underrun_count,
                                          fail_device_list,
                                          fail_device_selection,
                                          ignore_device_call,
                                          fail_device_call,
                                          ignore_device_call,
                                          ignore_device_call};
    if (!loop.data)
        prepare_process();
    loop.data = &loop;
    variant_index = variant_selector % COUNT_OF(variants);
    if (engines[variant_index])
        return;
    const engine_variant *variant = &variants[variant_index];
    error_info error;
    engines[variant_index] =
        engine_create(&(engine_config){.rate = variant->rate,
                                       .block_frames = variant->block_frames,
                                       .max_voices = 3,
                                       .speakers = layout_find_by_name(variant->layout),
                                       .simd = kernels_select(nullptr, &error)});
    controls[variant_index] =
        control_create(&loop, engines[variant_index], variant->is_realtime ? &device : nullptr);
}

static void on_output(void *user)
{
    protocol_session *client = *(protocol_session **)user;
    if (client)
        protocol_session_get_output(client)->size = 0;
}

void harness_send(size_t client_index, const void *data, size_t size)
{
    if (!clients[client_index]) {
        peer_credentials *credentials = credentials_get_self();
        clients[client_index] = protocol_session_open(
            controls[variant_index], credentials,
            &(transport_callbacks){.user = (void *)&clients[client_index], .on_output = on_output});
        credentials_release(credentials);
    }
    protocol_session_receive(clients[client_index], data, size);
    control_flush(controls[variant_index]);
}

void harness_send_text(size_t client_index, const char *text)
{
    harness_send(client_index, text, strlen(text));
}

void harness_send_hello(size_t client_index)
{
    byte_buffer bytes = {};
    msg_command hello = {.method = msg_get_method(OP_SESSION_HELLO),
                         .params.session_hello = {MSG_SESSION_HELLO_VERSION, PROTOCOL_VERSION}};
    voltex__buffer_append(&bytes, BINARY_MAGIC, BINARY_MAGIC_SIZE);
    voltex__binary_encode_command(&bytes, &hello);
    harness_send(client_index, bytes.data, bytes.size);
    voltex__buffer_free(&bytes);
}

void harness_execute(size_t client_index, const msg_command *command)
{
    error_info error;
    if (!voltex__validate_record(command->method->params, &command->params, &error))
        return;
    session_state *session = protocol_session_get_control_session(clients[client_index]);
    session_execute(session, command, (request_origin){});
    session_end_batch(session);
    control_flush(controls[variant_index]);
}

// Requires each line of a recording to be a valid command. Long lines are skipped, for speed.
static void check_recorded_line(void *, const msg_method *method, const void *params)
{
    const char *text =
        method->opcode == OP_SCENE_RECORDED ? ((const msg_scene_recorded *)params)->text : nullptr;
    if (!text || strlen(text) > MSG_MAX_TEXT)
        return;
    error_info error;
    msg_command command;
    const char *id = nullptr;
    json_line *line = json_parse(text, strlen(text), &error);
    require_true(line && json_decode_next_command(line, &command, &id, &error), error.message);
    json_free(line);
}

static void stop_recording(void)
{
    if (recording_session)
        session_close(recording_session);
    recording_session = nullptr;
}

void harness_restart_recording(const char *scene)
{
    stop_recording();
    peer_credentials *credentials = credentials_get_self();
    recording_session =
        session_open(controls[variant_index], credentials,
                     &(session_callbacks){.send_notification = check_recorded_line});
    credentials_release(credentials);
    const msg_command commands[] = {
        {.method = msg_get_method(OP_SCENE_OPEN),
         .params.scene_open = {MSG_SCENE_OPEN_SCENE, .scene = scene}},
        {.method = msg_get_method(OP_SCENE_RECORD), .params.scene_record.on = true}};
    for (size_t index = 0; index < COUNT_OF(commands); index++)
        session_execute(recording_session, &commands[index], (request_origin){});
    control_flush(controls[variant_index]);
}

bool harness_is_connected(size_t client_index)
{
    return clients[client_index] != nullptr;
}

void harness_disconnect(size_t client_index)
{
    if (!clients[client_index])
        return;
    protocol_session_end_input(clients[client_index]);
    protocol_session_close(clients[client_index]);
    clients[client_index] = nullptr;
}

void harness_finish_loads(void)
{
    control_fill_streams(controls[variant_index]);
}

void harness_mix(uint32_t block_count)
{
    static float samples[ENGINE_MAX_BLOCK * LAYOUT_MAX_CHANNELS];
    const engine_config *config = engine_get_config(engines[variant_index]);
    for (uint32_t block = 0; block < block_count; block++) {
        engine_render(engines[variant_index], samples, config->block_frames);
        for (size_t index = 0; index < (size_t)config->block_frames * config->speakers->channels;
             index++)
            require_true(fabsf(samples[index]) <= MAX_SAMPLE,
                         "an output sample is not finite, or exceeds MAX_SAMPLE");
        control_process_completions(controls[variant_index]);
    }
}

void harness_end(void)
{
    const int timeout_blocks = 1000;
    control_context *control = controls[variant_index];
    for (size_t client_index = 0; client_index < HARNESS_CLIENT_COUNT; client_index++)
        harness_disconnect(client_index);
    stop_recording();
    control_close_scenes(control);
    control_finish_loads(control);
    for (int block = 0; !engine_is_empty(engines[variant_index]); block++) {
        require_true(block < timeout_blocks, "the engine is not empty after timeout_blocks");
        harness_mix(1);
        control_finish_loads(control);
    }
    uv_run(&loop, UV_RUN_NOWAIT);
    for (resource_type type = 0; type < RESOURCE_COUNT; type++)
        require_true(control->usage.counts[type] == 0, "a resource count is not 0 after the run");
}
