#include "audio.h"

#include <math.h>

// Maps the screen to the XZ plane. The listener always faces the top of the screen, which is -Z.
static voltex_vec3 make_world_position(SDL_FPoint point)
{
    return (voltex_vec3){point.x, 0, point.y};
}

static void load_bank(voltex_client *client)
{
    char *base_directory = SDL_GetBasePath();
    char *path = NULL;
    if (base_directory && SDL_asprintf(&path, "%scourtyard/bank.json", base_directory) >= 0)
        voltex_bank_load(client, path);
    SDL_free(path);
    SDL_free(base_directory);
}

audio audio_start(const world *game)
{
    voltex_error error;
    voltex_client *client = voltex_connect(NULL, &error);
    if (!client)
        SDL_Log("Audio is disabled: %s", error.message);
    load_bank(client);
    const SDL_FRect *wall = &world_wall;
    voltex_obstacle_add_box(client, (voltex_vec3){wall->x, -3, wall->y},
                            (voltex_vec3){wall->x + wall->w, 3, wall->y + wall->h}, 0.25F);
    voltex_listener_set_position(client, make_world_position(game->player));
    voltex_sync(client, 10, NULL);

    voltex_event_trigger(client, voltex_event_find(client, "theme"), 0);
    voltex_event car = voltex_event_find(client, "car");
    return (audio){.client = client,
                   .footstep = voltex_event_find(client, "footstep"),
                   .coin = voltex_event_find(client, "coin"),
                   .crash = voltex_event_find(client, "crash"),
                   .car = voltex_event_trigger_3d(client, car, 0, make_world_position(game->car))};
}

void audio_update(const audio *self, const world *game)
{
    voltex_client *client = self->client;
    voltex_listener_set_position(client, make_world_position(game->player));
    voltex_voice_set_motion(client, self->car, make_world_position(game->car),
                            (voltex_vec3){game->car_speed, 0, 0});
    voltex_voice_set_value(client, self->car, fabsf(game->car_speed));
    if (game->has_stepped)
        voltex_event_trigger(client, self->footstep, 0);
    if (game->has_collected_coin)
        voltex_event_trigger(client, self->coin, 0);
    if (game->has_crashed)
        voltex_event_trigger(client, self->crash, 0);
    voltex_commit(client);

    for (voltex_notification notification; voltex_poll(client, &notification);) {
        if (notification.type == VOLTEX_NOTIFICATION_ERROR)
            SDL_Log("%s", notification.error.message);
    }
}

void audio_stop(audio *self)
{
    voltex_disconnect(self->client);
    self->client = NULL;
}
