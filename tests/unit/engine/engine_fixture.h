// An engine with one scene and mono output, whose voices play a constant signal of 1. The output
// therefore equals the sum of the voices' total gains. The test's thread is both control and mixer.
#ifndef VOLTEX_TESTS_UNIT_ENGINE_ENGINE_FIXTURE_H
#define VOLTEX_TESTS_UNIT_ENGINE_ENGINE_FIXTURE_H

#include "engine/include/queries.h"
#include "engine/include/scene_commands.h"
#include "protocol/support/macros.h"
#include "tests/unit/suite.h"

constexpr uint32_t SAMPLE_RATE = 48000;
constexpr uint32_t BLOCK_FRAMES = 256;
constexpr uint32_t CLIP_FRAMES = 16 * BLOCK_FRAMES;

// Enough for every de-click ramp to end and to pass through the master limiter's delay.
constexpr uint32_t STEADY_STATE_BLOCKS = 5;

constexpr float GAIN_TOLERANCE = 1e-6F;

typedef struct engine_fixture {
    audio_engine *engine;
    mixer_scene *scene;
    mixer_bus *master;
    pcm_data pcm;
    float samples[CLIP_FRAMES];
    uint32_t finished_count;
    int64_t last_finish_frame;
} engine_fixture;

static engine_fixture fixture;

static inline void on_scene_released(void *)
{
    fixture.scene = nullptr;
}

// `clock_ns` is nullptr for an engine without load shedding.
static inline void fixture_open(uint32_t max_voices, uint64_t (*clock_ns)(void))
{
    fixture = (engine_fixture){.pcm = {.planes = {fixture.samples},
                                       .frames = CLIP_FRAMES,
                                       .rate = SAMPLE_RATE,
                                       .channels = 1,
                                       .format = PCM_F32}};
    for (size_t frame = 0; frame < CLIP_FRAMES; frame++)
        fixture.samples[frame] = 1;
    error_info error;
    fixture.engine = engine_create(&(engine_config){.rate = SAMPLE_RATE,
                                                    .block_frames = BLOCK_FRAMES,
                                                    .max_voices = max_voices,
                                                    .speakers = layout_find_by_name("mono"),
                                                    .simd = kernels_select(nullptr, &error),
                                                    .clock_ns = clock_ns});
    engine_prepare_rate(fixture.engine, SAMPLE_RATE);
    fixture.scene = mixer_scene_create(fixture.engine, on_scene_released, nullptr);
    fixture.master = mixer_bus_create(fixture.engine, fixture.scene, nullptr, false);
}

// Submits the added commands, renders `block_count` blocks, and returns the last sample.
static inline float fixture_render(uint32_t block_count)
{
    command_queue *queue = engine_get_command_queue(fixture.engine);
    float output[BLOCK_FRAMES] = {};
    for (uint32_t block = 0; block < block_count; block++) {
        command_queue_submit(queue);
        engine_render(fixture.engine, output, BLOCK_FRAMES);
        engine_dispatch_events(fixture.engine);
        command_queue_process_completions(queue);
    }
    return output[BLOCK_FRAMES - 1];
}

// Also asserts that closing the scene releases it and completes every command.
static inline void fixture_close(void)
{
    mixer_scene_close(fixture.engine, fixture.scene);
    fixture_render(STEADY_STATE_BLOCKS);
    ck_assert_ptr_null(fixture.scene);
    ck_assert(engine_is_empty(fixture.engine));
    engine_destroy(fixture.engine);
}

static inline void release_voice(void *voice)
{
    mixer_voice_free(voice);
}

static inline void on_voice_finished(const voice_finish_event *event)
{
    mixer_voice **handle = event->user;
    engine_defer_free(fixture.engine, release_voice, *handle);
    *handle = nullptr;
    fixture.finished_count++;
    fixture.last_finish_frame = event->frame;
}

static inline voice_command *fixture_add_command(mixer_voice *voice, voice_action action)
{
    return engine_add_voice_command(fixture.engine, DUE_NOW, (voice_target){.voice = voice},
                                    action);
}

typedef struct voice_params {
    mixer_bus *bus; // nullptr for the master bus
    float volume;
    int32_t priority;
    bool is_one_shot;
} voice_params;

// Stores a new voice in `*handle`, which becomes nullptr when the voice finishes.
static inline void fixture_play(mixer_voice **handle, voice_params params)
{
    *handle = mixer_voice_create(fixture.engine, fixture.scene, on_voice_finished, (void *)handle);
    voice_command *command = fixture_add_command(*handle, VOICE_SET);
    command->fields =
        VOICE_FIELD_LOOP | VOICE_FIELD_PRIORITY | VOICE_FIELD_SOURCE | VOICE_FIELD_BUSES;
    command->loop = !params.is_one_shot;
    command->priority = params.priority;
    command->source = (voice_source){.pcm = &fixture.pcm, .generation = 1, .is_ready = true};
    command->bus = command->output_bus = params.bus ? params.bus : fixture.master;
    voice_command_set(command, VALUE_VOLUME, params.volume);
    voice_command_set(command, VALUE_PITCH, 1);
    fixture_add_command(*handle, VOICE_START);
}

#endif
