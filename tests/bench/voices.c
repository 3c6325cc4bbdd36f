// Times a scene through everything but the pipe: command decoding, control and the mixer. With
// out=DIRECTORY, writes the same scene as a script for `voltexaudiod render` instead.
#include "base/memory.h"
#include "base/paths.h"
#include "ipc/protocol_session.h"
#include "protocol/binary.h"
#include "protocol/json/json.h"
#include "tests/bench/bench_scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct voice_benchmark {
    bench_scene scene;
    uv_loop_t loop;
    audio_engine *engine;
    control_context *control;
    protocol_session *session;
    byte_buffer pending;
    FILE *script;
} voice_benchmark;

static void on_output(void *user)
{
    protocol_session_get_output(((voice_benchmark *)user)->session)->size = 0;
}

static void on_error(void *, uint64_t, const error_info *error)
{
    fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

static void add_command(voice_benchmark *self, uint16_t opcode, const void *params, uint32_t block)
{
    const msg_method *method = msg_get_method(opcode);
    if (!self->script) {
        voltex__binary_encode_request(&self->pending, method, 0, MSG_NOW, 0, params);
        return;
    }
    json_encode_request(&self->pending, method, MSG_AT, block * self->scene.block / BENCH_RATE,
                        params);
    fprintf(self->script, "%.*s\n", (int)self->pending.size, (const char *)self->pending.data);
    self->pending.size = 0;
}

static void submit_commands(voice_benchmark *self)
{
    protocol_session_receive(self->session, self->pending.data, self->pending.size);
    self->pending.size = 0;
    control_flush(self->control);
}

static void add_clip(voice_benchmark *self, uint32_t clip)
{
    msg_clip_load load = {.present = MSG_CLIP_LOAD_CLIP | MSG_CLIP_LOAD_FORMAT |
                                     MSG_CLIP_LOAD_RATE | MSG_CLIP_LOAD_CHANNELS,
                          .clip.id = 1 + clip,
                          .format = self->scene.is_float != 0 ? MSG_SAMPLE_FORMAT_F32
                                                              : MSG_SAMPLE_FORMAT_S16,
                          .rate = (int64_t)self->scene.clip_rate,
                          .channels = (int64_t)self->scene.clip_channels};
    void *samples = bench_generate_clip(&self->scene, clip, &load.data.size);
    load.data.data = samples;
    char name[32];
    snprintf(name, sizeof name, "%u.raw", clip);
    load.path = name;
    load.present |= self->script ? MSG_CLIP_LOAD_PATH : MSG_CLIP_LOAD_DATA;
    if (self->script) {
        char *path = path_join(self->scene.output_directory, name);
        FILE *file = fopen(path, "wb");
        if (!file || fwrite(samples, 1, load.data.size, file) != load.data.size || fclose(file))
            exit(EXIT_FAILURE);
        free(path);
    }
    add_command(self, OP_CLIP_LOAD, &load, 0);
    free(samples);
}

static uint64_t get_voice_id(const voice_benchmark *self, uint32_t voice)
{
    return 1 + (uint64_t)self->scene.clips + voice;
}

static void add_motion(const voice_benchmark *self, uint32_t voice, uint32_t block,
                       msg_voice_settings *settings)
{
    settings->present |= MSG_VOICE_SETTINGS_POSITION;
    bench_get_position(&self->scene, voice, block, settings->position);
    if (self->scene.has_doppler != 0) {
        settings->present |= MSG_VOICE_SETTINGS_VELOCITY;
        bench_get_velocity(&self->scene, voice, block, settings->velocity);
    }
}

typedef struct bus_label {
    char text[16];
} bus_label;

static bus_label format_bus_name(uint32_t bus)
{
    bus_label name;
    snprintf(name.text, sizeof name.text, "bus%u", bus);
    return name;
}

// Adds a voice.play. Only a looping voice has an id.
static void add_voice(voice_benchmark *self, uint32_t voice, bool is_looping, uint32_t block)
{
    const bench_scene *scene = &self->scene;
    bench_voice params =
        is_looping ? bench_get_voice(scene, voice) : bench_get_one_shot(scene, voice);
    bus_label bus = format_bus_name(scene->buses != 0 ? voice % (uint32_t)scene->buses : 0);
    msg_voice_play play = {
        .present = MSG_VOICE_PLAY_CLIP | (is_looping ? MSG_VOICE_PLAY_VOICE : 0),
        .clip.id = 1 + params.clip,
        .voice.id = get_voice_id(self, voice),
        .voice_settings = {.present = MSG_VOICE_SETTINGS_VOLUME | MSG_VOICE_SETTINGS_PITCH |
                                      MSG_VOICE_SETTINGS_LOOP | MSG_VOICE_SETTINGS_START |
                                      (scene->buses != 0 ? MSG_VOICE_SETTINGS_BUS : 0) |
                                      (scene->is_3d != 0 ? MSG_VOICE_SETTINGS_MAX_DISTANCE : 0) |
                                      (scene->is_occluded != 0 ? MSG_VOICE_SETTINGS_OCCLUSION : 0),
                           .volume = params.volume,
                           .pitch = params.pitch,
                           .loop = is_looping,
                           .start = params.start_frame / scene->clip_rate,
                           .bus.name = bus.text,
                           .max_distance = BENCH_MAX_DISTANCE,
                           .occlusion = 0.5F}};
    if (scene->is_3d != 0)
        add_motion(self, voice, block, &play.voice_settings);
    add_command(self, OP_VOICE_PLAY, &play, block);
}

static void add_block(voice_benchmark *self, uint32_t block)
{
    const bench_scene *scene = &self->scene;
    for (uint32_t one_shot = bench_count_one_shots_before(scene, block);
         one_shot < bench_count_one_shots_before(scene, block + 1); one_shot++)
        add_voice(self, one_shot, false, block);
    if (scene->is_3d == 0 || block == 0 || block % BENCH_BLOCKS_PER_MOVE)
        return;
    for (uint32_t voice = 0; voice < scene->voices; voice++) {
        msg_voice_set move = {.present = MSG_VOICE_SET_VOICE,
                              .voice.id = get_voice_id(self, voice)};
        add_motion(self, voice, block, &move.voice_settings);
        add_command(self, OP_VOICE_SET, &move, block);
    }
}

static void add_bus(voice_benchmark *self, const char *name)
{
    msg_bus_create create = {MSG_BUS_CREATE_BUS, .bus.name = name};
    add_command(self, OP_BUS_CREATE, &create, 0);
}

static void add_effect(voice_benchmark *self, const char *bus, const char *type,
                       msg_effect_values values)
{
    char name[48];
    snprintf(name, sizeof name, "%s %s", bus, type);
    msg_effect_add effect = {.present = MSG_EFFECT_ADD_EFFECT | MSG_EFFECT_ADD_TYPE,
                             .effect.name = name,
                             .bus_choice = {MSG_BUS_CHOICE_BUS, .bus.name = bus},
                             .type = type,
                             .effect_values = values};
    add_command(self, OP_EFFECT_ADD, &effect, 0);
}

static void add_mixer_graph(voice_benchmark *self)
{
    msg_eq_band bands[3];
    for (size_t index = 0; index < COUNT_OF(bands); index++)
        bands[index] = (msg_eq_band){MSG_EQ_BAND_FREQUENCY | MSG_EQ_BAND_GAIN_DB,
                                     .frequency = (float)(200 << 2 * index), .gain_db = 3};
    for (uint32_t bus = 0; bus < self->scene.buses; bus++) {
        bus_label name = format_bus_name(bus);
        add_bus(self, name.text);
        add_effect(self, name.text, "eq",
                   (msg_effect_values){MSG_EFFECT_VALUES_EQ,
                                       .eq = {MSG_EQ_SETTINGS_BANDS, {bands, COUNT_OF(bands)}}});
        add_effect(self, name.text, "compressor", (msg_effect_values){0});
    }
    if (self->scene.has_reverb != 0) {
        add_bus(self, "hall");
        add_effect(self, "hall", "reverb", (msg_effect_values){0});
        msg_listener_set listener = {MSG_LISTENER_SET_REVERB_BUS, .reverb_bus.name = "hall"};
        add_command(self, OP_LISTENER_SET, &listener, 0);
    }
}

static void add_initial_commands(voice_benchmark *self)
{
    for (uint32_t clip = 0; clip < self->scene.clips; clip++)
        add_clip(self, clip);
    add_mixer_graph(self);
    for (uint32_t voice = 0; voice < self->scene.voices; voice++)
        add_voice(self, voice, true, 0);
}

static const char *get_layout_name(const bench_scene *scene)
{
    if (scene->is_surround != 0)
        return "7.1.2";
    return scene->is_hrtf != 0 ? "headphones" : "stereo";
}

static int write_script(voice_benchmark *self)
{
    char *path = path_join(self->scene.output_directory, "scene.jsonl");
    self->script = fopen(path, "wb");
    free(path);
    if (!self->script)
        return EXIT_FAILURE;
    add_initial_commands(self);
    for (uint32_t block = 0; block < bench_get_block_count(&self->scene); block++)
        add_block(self, block);
    printf("{\"layout\": \"%s\"}\n", get_layout_name(&self->scene));
    return fclose(self->script) ? EXIT_FAILURE : EXIT_SUCCESS;
}

static void start_engine(voice_benchmark *self)
{
    error_info error;
    engine_config config = {.rate = BENCH_RATE,
                            .block_frames = (uint32_t)self->scene.block,
                            .max_voices = (uint32_t)self->scene.max_real_voices,
                            .speakers = layout_find_by_name(get_layout_name(&self->scene)),
                            .simd = kernels_select(getenv("VOLTEX_SIMD"), &error)};
    if (!config.simd)
        on_error(self, 0, &error);
    uv_loop_init(&self->loop);
    self->engine = engine_create(&config);
    self->control = control_create(&self->loop, self->engine, nullptr);
    self->session = protocol_session_open(
        self->control, credentials_get_self(),
        &(transport_callbacks){self, on_output, on_error, .suppresses_notifications = true});
    voltex__buffer_append(&self->pending, BINARY_MAGIC, BINARY_MAGIC_SIZE);
    msg_session_hello hello = {MSG_SESSION_HELLO_VERSION, PROTOCOL_VERSION};
    add_command(self, OP_SESSION_HELLO, &hello, 0);
    add_initial_commands(self);
    submit_commands(self);
    control_finish_loads(self->control);
    control_fill_streams(self->control);
}

int main(int argc, char **argv)
{
    static voice_benchmark self;
    static float samples[ENGINE_MAX_BLOCK * LAYOUT_MAX_CHANNELS];
    self.scene = bench_parse_arguments(argc, argv);
    if (self.scene.output_directory)
        return write_script(&self);

    start_engine(&self);
    const engine_config *config = engine_get_config(self.engine);
    engine_render(self.engine, samples, config->block_frames); // starts every voice
    bench_statistics statistics = {0};
    for (uint32_t block = 0; block < bench_get_block_count(&self.scene); block++) {
        add_block(&self, block);
        double start_ns = bench_get_cpu_ns();
        submit_commands(&self);
        if (engine_render(self.engine, samples, config->block_frames))
            control_process_completions(self.control);
        bench_record_block(&statistics, &self.scene, bench_get_cpu_ns() - start_ns, samples,
                           (size_t)config->block_frames * config->speakers->channels);
    }
    bench_print_statistics(&statistics, &self.scene, config->simd->name);
    return EXIT_SUCCESS;
}
