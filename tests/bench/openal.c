// Times a scene in OpenAL Soft, through its loopback device.
#define AL_ALEXT_PROTOTYPES

#include "base/memory.h"
#include "tests/bench/bench_scene.h"

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <AL/efx.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static constexpr size_t MAX_BLOCK_SAMPLES = 8192 * 10;

static void require(bool condition, const char *action)
{
    if (!condition) {
        fprintf(stderr, "OpenAL could not %s\n", action);
        exit(EXIT_FAILURE);
    }
}

// Returns enough sources that each one-shot has ended, at any pitch, before its source is reused.
static uint32_t get_one_shot_source_count(const bench_scene *scene)
{
    return (uint32_t)(2 * scene->one_shot_rate * BENCH_ONE_SHOT_MS / 1000);
}

static ALCdevice *open_device(const bench_scene *scene)
{
    ALCdevice *device = alcLoopbackOpenDeviceSOFT(nullptr);
    // clang-format off
    const ALCint attributes[] = {
        ALC_FORMAT_CHANNELS_SOFT, scene->is_surround != 0 ? ALC_7POINT1_SOFT : ALC_STEREO_SOFT,
        ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT,
        ALC_FREQUENCY, BENCH_RATE,
        ALC_MONO_SOURCES, (ALCint)(scene->voices + get_one_shot_source_count(scene)),
        ALC_HRTF_SOFT, scene->is_hrtf != 0,
        0};
    // clang-format on
    require(device && alcMakeContextCurrent(alcCreateContext(device, attributes)), "start");
    ALCint has_hrtf = 0;
    alcGetIntegerv(device, ALC_HRTF_SOFT, 1, &has_hrtf);
    require(has_hrtf == (scene->is_hrtf != 0), "use its HRTF");
    return device;
}

static ALenum get_clip_format(const bench_scene *scene)
{
    bool is_float = scene->is_float != 0;
    if (scene->clip_channels == 6)
        return is_float ? AL_FORMAT_51CHN32 : AL_FORMAT_51CHN16;
    if (scene->clip_channels == 2)
        return is_float ? AL_FORMAT_STEREO_FLOAT32 : AL_FORMAT_STEREO16;
    return is_float ? AL_FORMAT_MONO_FLOAT32 : AL_FORMAT_MONO16;
}

static ALuint *load_clips(const bench_scene *scene)
{
    ALuint *buffers = memory_allocate((size_t)scene->clips, sizeof *buffers);
    alGenBuffers((ALsizei)scene->clips, buffers);
    for (uint32_t clip = 0; clip < scene->clips; clip++) {
        size_t bytes = 0;
        void *samples = bench_generate_clip(scene, clip, &bytes);
        alBufferData(buffers[clip], get_clip_format(scene), samples, (ALsizei)bytes,
                     (ALsizei)scene->clip_rate);
        free(samples);
    }
    return buffers;
}

static ALint find_sinc_resampler(void)
{
    for (ALint index = 0; index < alGetInteger(AL_NUM_RESAMPLERS_SOFT); index++) {
        if (strcmp(alGetStringiSOFT(AL_RESAMPLER_NAME_SOFT, index), "23rd order Sinc (fast)") == 0)
            return index;
    }
    require(false, "find its 23rd-order sinc resampler");
    return 0;
}

typedef struct openal_scene {
    bench_scene scene;
    ALuint *buffers;
    ALuint *sources; // the looping sources, then those for one-shots
    ALuint low_pass;
} openal_scene;

static void configure_source(const openal_scene *self, ALuint source, bench_voice params)
{
    alSourcei(source, AL_BUFFER, (ALint)self->buffers[params.clip]);
    alSourcei(source, AL_SAMPLE_OFFSET, (ALint)params.start_frame);
    alSourcef(source, AL_GAIN, params.volume);
    alSourcef(source, AL_PITCH, params.pitch);
    if (self->scene.is_sinc != 0)
        alSourcei(source, AL_SOURCE_RESAMPLER_SOFT, find_sinc_resampler());
    if (self->scene.is_occluded != 0)
        alSourcei(source, AL_DIRECT_FILTER, (ALint)self->low_pass);
}

static void start_voices(openal_scene *self)
{
    const bench_scene *scene = &self->scene;
    size_t count = (size_t)scene->voices + get_one_shot_source_count(scene);
    self->buffers = load_clips(scene);
    self->sources = memory_allocate(count, sizeof *self->sources);
    alGenSources((ALsizei)count, self->sources);
    alGenFilters(1, &self->low_pass);
    alFilteri(self->low_pass, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    alFilterf(self->low_pass, AL_LOWPASS_GAINHF, 0.25F);
    for (uint32_t voice = 0; voice < scene->voices; voice++) {
        configure_source(self, self->sources[voice], bench_get_voice(scene, voice));
        alSourcei(self->sources[voice], AL_LOOPING, AL_TRUE);
    }
    alSourcePlayv((ALsizei)scene->voices, self->sources);
    require(alGetError() == AL_NO_ERROR, "play the scene");
}

static void start_one_shots(const openal_scene *self, uint32_t block)
{
    const bench_scene *scene = &self->scene;
    for (uint32_t one_shot = bench_count_one_shots_before(scene, block);
         one_shot < bench_count_one_shots_before(scene, block + 1); one_shot++) {
        ALuint source =
            self->sources[(uint32_t)scene->voices + one_shot % get_one_shot_source_count(scene)];
        float position[3];
        bench_get_position(scene, one_shot, block, position);
        configure_source(self, source, bench_get_one_shot(scene, one_shot));
        alSourcefv(source, AL_POSITION, position);
        alSourcePlay(source);
    }
}

// Returns the CPU time of the OpenAL calls, in ns.
static double move_voices(const openal_scene *self, uint32_t block)
{
    const bench_scene *scene = &self->scene;
    float (*motions)[2][3] = memory_allocate((size_t)scene->voices, sizeof *motions);
    for (uint32_t voice = 0; voice < scene->voices; voice++) {
        bench_get_position(scene, voice, block, motions[voice][0]);
        bench_get_velocity(scene, voice, block, motions[voice][1]);
    }
    double start_ns = bench_get_cpu_ns();
    alDeferUpdatesSOFT();
    for (uint32_t voice = 0; voice < scene->voices; voice++) {
        alSourcefv(self->sources[voice], AL_POSITION, motions[voice][0]);
        if (scene->has_doppler != 0)
            alSourcefv(self->sources[voice], AL_VELOCITY, motions[voice][1]);
    }
    alProcessUpdatesSOFT();
    double elapsed_ns = bench_get_cpu_ns() - start_ns;
    free(motions);
    return elapsed_ns;
}

int main(int argc, char **argv)
{
    static float samples[MAX_BLOCK_SAMPLES];
    openal_scene self = {.scene = bench_parse_arguments(argc, argv)};
    const bench_scene *scene = &self.scene;
    ALCdevice *device = open_device(scene);
    start_voices(&self);
    alcRenderSamplesSOFT(device, samples, (ALCsizei)scene->block); // starts every voice

    bench_statistics statistics = {0};
    double update_ns = 0;
    double update_count = 0;
    for (uint32_t block = 0; block < bench_get_block_count(scene); block++) {
        // The API calls run on the game's thread, so they are excluded from the mixer's time.
        start_one_shots(&self, block);
        if (scene->is_3d != 0 && block % BENCH_BLOCKS_PER_MOVE == 0) {
            update_ns += move_voices(&self, block);
            update_count += scene->voices;
        }
        double start_ns = bench_get_cpu_ns();
        alcRenderSamplesSOFT(device, samples, (ALCsizei)scene->block);
        bench_record_block(&statistics, scene, bench_get_cpu_ns() - start_ns, samples,
                           2 * (size_t)scene->block);
    }
    require(alGetError() == AL_NO_ERROR, "update the scene");
    if (scene->measures_updates != 0)
        printf("{\"engine\": \"%s\", \"ns\": %g}\n", alGetString(AL_VERSION),
               update_ns / update_count);
    else
        bench_print_statistics(&statistics, scene, alGetString(AL_VERSION));
    free(self.buffers);
    free(self.sources);
    return EXIT_SUCCESS;
}
