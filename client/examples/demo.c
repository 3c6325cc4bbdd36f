// A short demo in four sections: bells around the listener (panning), a passing car (Doppler), a
// bee behind a wall (occlusion), and a hall (a reverb zone).
#include "game_loop.h"
#include "sounds.h"

#include <math.h>
#include <string.h>
#include <voltex/voltex.h>

static const float SECTION_SECONDS = 4;
static const voltex_vec3 HALL_CENTRE = {0, 0, -24};

typedef struct scene {
    voltex_client *client;
    voltex_clip bell, engine, bee;
    voltex_bus hall;
    voltex_voice moving_voice;
} scene;

static voltex_clip synthesise_clip(voltex_client *client, sound_generator generator)
{
    static float samples[SOUND_FRAMES];
    for (int frame = 0; frame < SOUND_FRAMES; frame++)
        samples[frame] = (float)generator((double)frame / SOUND_RATE);
    return voltex_clip_load_pcm(client, samples, sizeof samples, VOLTEX_SAMPLE_FORMAT_F32,
                                SOUND_RATE, 1, NULL);
}

static void build_scene(scene *self)
{
    voltex_client *client = self->client;
    self->bell = synthesise_clip(client, sound_generate_bell);
    self->engine = synthesise_clip(client, sound_generate_engine);
    self->bee = synthesise_clip(client, sound_generate_bee);

    self->hall = voltex_bus_create(client, NULL);
    voltex_effect_options effect = voltex_effect_options_defaults();
    effect.reverb.time = 2.5F;
    effect.reverb.wet = 0.7F;
    effect.reverb.dry = 0;
    voltex_bus_add_effect(client, self->hall, "reverb", &effect);

    voltex_zone_options zone = voltex_zone_options_defaults();
    zone.bus = self->hall;
    zone.position = HALL_CENTRE;
    zone.radius = 12;
    voltex_zone_add(client, &zone);
}

// Schedules one note, which starts sample-accurately after `delay_seconds`.
static void play_bell(scene *self, double delay_seconds, int semitone, voltex_vec3 position)
{
    voltex_voice_options options = voltex_voice_options_defaults();
    options.pitch = powf(2, (float)semitone / 12);
    voltex_next_after(self->client, delay_seconds);
    voltex_voice_play_3d(self->client, self->bell, position, &options);
}

// Starts a looping voice that fades in, and fades out by the end of the section.
static void start_moving_voice(scene *self, voltex_clip clip, voltex_vec3 position,
                               float min_distance)
{
    const float fade = 0.3F;
    voltex_voice_options options = voltex_voice_options_defaults();
    options.loop = true;
    options.fade = fade;
    options.min_distance = min_distance;
    options.max_distance = 200;
    self->moving_voice = voltex_voice_play_3d(self->client, clip, position, &options);
    voltex_next_after(self->client, SECTION_SECONDS - fade);
    voltex_voice_stop(self->client, self->moving_voice, fade);
}

static void start_bells(scene *self)
{
    static const int scale[] = {0, 2, 4, 5, 7, 9, 11};
    for (int note = 0; note < 7; note++) {
        float angle = (float)TWO_PI * (float)note / 7;
        play_bell(self, 0.42 * note, scale[note],
                  (voltex_vec3){1.5F * sinf(angle), 0, -1.5F * cosf(angle)});
    }
    play_bell(self, 3, 12, (voltex_vec3){0, 1.5F, 0});
}

static void move_car(scene *self, float seconds)
{
    const float speed = 25;
    voltex_vec3 position = {speed * (seconds - SECTION_SECONDS / 2), 0, -4};
    if (!self->moving_voice.id)
        start_moving_voice(self, self->engine, position, 4);
    voltex_voice_set_motion(self->client, self->moving_voice, position, (voltex_vec3){speed, 0, 0});
}

static void add_wall(scene *self)
{
    voltex_obstacle_add_box(self->client, (voltex_vec3){-0.8F, -5, -2.2F},
                            (voltex_vec3){0.8F, 5, -2}, 0.2F);
}

static void move_bee(scene *self, float seconds)
{
    voltex_vec3 position = {2 * (SECTION_SECONDS / 2 - seconds), 0, -4};
    if (!self->moving_voice.id)
        start_moving_voice(self, self->bee, position, 3);
    voltex_voice_set_position(self->client, self->moving_voice, position);
}

static void start_hall(scene *self)
{
    static const int chord[] = {0, 7, 12, 16};
    for (int note = 0; note < 4; note++) {
        voltex_vec3 position = {note % 2 ? 1.5F : -1.5F, 0, HALL_CENTRE.z};
        play_bell(self, 0.5 + 0.3 * note, chord[note], position);
    }
    voltex_next_after(self->client, SECTION_SECONDS - 0.5);
    voltex_bus_set_volume(self->client, self->hall, 0, 0.4F);
}

static void move_listener(scene *self, float seconds)
{
    float progress = fminf(seconds / 0.4F, 1);
    voltex_listener_set_position(self->client, (voltex_vec3){0, 0, progress * (HALL_CENTRE.z + 1)});
}

static const struct section {
    const char *caption;
    void (*start)(scene *self);
    void (*update)(scene *self, float seconds);
} sections[] = {
    {"Bells ring around you, clockwise from ahead, and then one overhead.", start_bells, NULL},
    {"A car rushes by from left to right, and its pitch drops as it passes.", NULL, move_car},
    {"A bee crosses from right to left, and is muffled behind a wall.", add_wall, move_bee},
    {"You step into a hall, where the same bells ring on.", start_hall, move_listener},
};

static bool run_section(scene *self, const struct section *section)
{
    puts(section->caption);
    fflush(stdout);
    self->moving_voice = (voltex_voice){0};
    if (section->start)
        section->start(self);
    bool ok = true;
    double start_time = voltex_clock(self->client);
    for (double seconds = 0; ok && seconds < SECTION_SECONDS;) {
        if (section->update)
            section->update(self, (float)seconds);
        ok = end_frame(self->client);
        seconds = voltex_clock(self->client) - start_time;
    }
    return ok;
}

int main(int argc, char **argv)
{
    bool has_headphones = argc == 2 && strcmp(argv[1], "--headphones") == 0;
    voltex_error error = {.message = "usage: voltex_demo [--headphones]"};
    scene demo = {.client = argc == 1 || has_headphones ? voltex_connect(NULL, &error) : NULL};
    if (!demo.client) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    voltex_listener_options listener = voltex_listener_options_defaults();
    if (has_headphones)
        listener.hrtf = true;
    voltex_listener_set(demo.client, &listener);
    build_scene(&demo);
    voltex_sync(demo.client, 5, NULL);

    bool ok = true;
    for (size_t index = 0; ok && index < sizeof sections / sizeof *sections; index++)
        ok = run_section(&demo, &sections[index]);
    voltex_disconnect(demo.client);
    return ok ? 0 : 1;
}
