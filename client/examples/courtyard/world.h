// The game's simulation, independent of graphics and audio. Positions are in metres from the top
// left corner. The caller owns the `world` value, and uses it from one thread.
#ifndef COURTYARD_WORLD_H
#define COURTYARD_WORLD_H

#include <SDL.h>
#include <stdbool.h>

enum {
    WORLD_WIDTH = 24,
    WORLD_HEIGHT = 16,
    COIN_COUNT = 6
};

typedef struct world {
    float seconds;
    SDL_FPoint player;
    float metres_since_step; // Distance walked since the last footstep.
    SDL_FPoint car;
    float car_speed; // Metres per second; positive is to the right.
    int coins_collected;

    // Events of the most recent world_advance.
    bool has_stepped, has_collected_coin, has_crashed;
} world;

extern const SDL_FRect world_wall;

world world_create(void);
SDL_FPoint world_get_coin_position(const world *self);

// Advances the simulation by `seconds`. The player walks in `direction`, which need not be
// normalised.
void world_advance(world *self, SDL_FPoint direction, float seconds);

#endif
