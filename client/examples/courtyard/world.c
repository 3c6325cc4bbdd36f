#include "world.h"

#include <math.h>

static const float WALKING_SPEED = 3;
static const float STRIDE_METRES = 1;
static const float PLAYER_RADIUS = 0.4F;
static const SDL_FPoint START_POSITION = {4, 8};

const SDL_FRect world_wall = {1, 5, 11, 0.5F};

world world_create(void)
{
    world game = {.player = START_POSITION};
    world_advance(&game, (SDL_FPoint){0, 0}, 0);
    return game;
}

SDL_FPoint world_get_coin_position(const world *self)
{
    static const SDL_FPoint coins[COIN_COUNT] = {{9, 8},     {20, 7},   {22, 13},
                                                 {16, 0.8F}, {3, 4.2F}, {2, 14}};
    return coins[self->coins_collected % COIN_COUNT];
}

static bool is_near(SDL_FPoint a, SDL_FPoint b, float max_dx, float max_dy)
{
    return fabsf(a.x - b.x) < max_dx && fabsf(a.y - b.y) < max_dy;
}

static bool is_walkable(SDL_FPoint position)
{
    SDL_FPoint wall_centre = {world_wall.x + world_wall.w / 2, world_wall.y + world_wall.h / 2};
    SDL_FPoint world_centre = {WORLD_WIDTH / 2.0F, WORLD_HEIGHT / 2.0F};
    return is_near(position, world_centre, world_centre.x - PLAYER_RADIUS,
                   world_centre.y - PLAYER_RADIUS) &&
           !is_near(position, wall_centre, world_wall.w / 2 + PLAYER_RADIUS,
                    world_wall.h / 2 + PLAYER_RADIUS);
}

// Moves along one axis at a time, so that the player slides along a wall.
static void move_player(world *self, SDL_FPoint direction, float metres)
{
    float length = hypotf(direction.x, direction.y);
    float scale = length > 0 ? metres / length : 0;
    SDL_FPoint previous = self->player;
    if (is_walkable((SDL_FPoint){previous.x + scale * direction.x, previous.y}))
        self->player.x += scale * direction.x;
    if (is_walkable((SDL_FPoint){self->player.x, previous.y + scale * direction.y}))
        self->player.y += scale * direction.y;
    self->metres_since_step += hypotf(self->player.x - previous.x, self->player.y - previous.y);
    self->has_stepped = self->metres_since_step >= STRIDE_METRES;
    self->metres_since_step = fmodf(self->metres_since_step, STRIDE_METRES);
}

void world_advance(world *self, SDL_FPoint direction, float seconds)
{
    const float amplitude = 10;
    const float angular_frequency = 0.8F;
    self->seconds += seconds;
    self->car = (SDL_FPoint){
        WORLD_WIDTH / 2.0F - amplitude * cosf(angular_frequency * self->seconds), 2.5F};
    self->car_speed = amplitude * angular_frequency * sinf(angular_frequency * self->seconds);

    move_player(self, direction, WALKING_SPEED * seconds);
    self->has_collected_coin = is_near(self->player, world_get_coin_position(self), 0.6F, 0.6F);
    self->coins_collected += self->has_collected_coin;
    self->has_crashed = is_near(self->player, self->car, 1.5F, 1);
    if (self->has_crashed)
        *self = (world){.seconds = self->seconds,
                        .player = START_POSITION,
                        .car = self->car,
                        .has_crashed = true};
}
