// Courtyard: collect the coins with the arrow keys or WASD, and avoid the car. With --autoplay the
// game collects three coins without input.
#include "audio.h"

enum {
    PIXELS_PER_METRE = 36,
    FRAME_MS = 16,
    AUTOPLAY_COINS = 3,
};

// `rect` is in metres.
static void fill_rect(SDL_Renderer *renderer, SDL_FRect rect, Uint32 rgb)
{
    SDL_SetRenderDrawColor(renderer, rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF, SDL_ALPHA_OPAQUE);
    const float scale = PIXELS_PER_METRE;
    SDL_RenderFillRectF(
        renderer, &(SDL_FRect){rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale});
}

static SDL_FRect make_centred_rect(SDL_FPoint centre, float width, float height)
{
    return (SDL_FRect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static void draw_world(SDL_Renderer *renderer, const world *game)
{
    fill_rect(renderer, (SDL_FRect){0, 0, WORLD_WIDTH, WORLD_HEIGHT}, 0x3F6B45);
    fill_rect(renderer, (SDL_FRect){0, game->car.y - 1, WORLD_WIDTH, 2}, 0x33363B);
    for (int dash = 0; dash < WORLD_WIDTH; dash += 2)
        fill_rect(renderer, make_centred_rect((SDL_FPoint){(float)dash + 1, game->car.y}, 1, 0.08F),
                  0xC9C9B8);
    fill_rect(renderer, world_wall, 0xB08968);
    fill_rect(renderer, make_centred_rect(world_get_coin_position(game), 0.5F, 0.5F), 0xFFD23F);
    fill_rect(renderer, make_centred_rect(game->car, 2.2F, 1.2F), 0xD1403F);
    fill_rect(renderer, make_centred_rect(game->car, 1, 0.9F), 0x7A2323);
    fill_rect(renderer, make_centred_rect(game->player, 0.8F, 0.8F), 0xEAF2FF);
    for (int coin = 0; coin < COIN_COUNT; coin++) {
        SDL_FPoint icon_centre = {WORLD_WIDTH - 0.6F * (float)(COIN_COUNT - coin),
                                  WORLD_HEIGHT - 0.6F};
        fill_rect(renderer, make_centred_rect(icon_centre, 0.4F, 0.4F),
                  coin < game->coins_collected ? 0xFFD23F : 0x2B4A30);
    }
    SDL_RenderPresent(renderer);
}

static SDL_FPoint read_input_direction(void)
{
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    int right = keys[SDL_SCANCODE_RIGHT] | keys[SDL_SCANCODE_D];
    int left = keys[SDL_SCANCODE_LEFT] | keys[SDL_SCANCODE_A];
    int down = keys[SDL_SCANCODE_DOWN] | keys[SDL_SCANCODE_S];
    int up = keys[SDL_SCANCODE_UP] | keys[SDL_SCANCODE_W];
    return (SDL_FPoint){(float)(right - left), (float)(down - up)};
}

static SDL_FPoint get_coin_direction(const world *game)
{
    SDL_FPoint coin = world_get_coin_position(game);
    return (SDL_FPoint){coin.x - game->player.x, coin.y - game->player.y};
}

static bool is_quit_requested(void)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT ||
            (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE))
            return true;
    }
    return false;
}

static void run_game(SDL_Renderer *renderer, bool is_autoplay)
{
    // A longer time step could move the player through the wall.
    const float max_frame_seconds = 0.2F;
    const Uint64 victory_ms = 700;
    int target_coin_count = is_autoplay ? AUTOPLAY_COINS : COIN_COUNT;
    world game = world_create();
    audio game_audio = audio_start(&game);
    for (Uint64 previous_ms = SDL_GetTicks64();
         game.coins_collected < target_coin_count && !is_quit_requested();) {
        Uint64 now_ms = SDL_GetTicks64();
        float seconds = SDL_min((float)(now_ms - previous_ms) / 1000, max_frame_seconds);
        previous_ms = now_ms;
        world_advance(&game, is_autoplay ? get_coin_direction(&game) : read_input_direction(),
                      seconds);
        audio_update(&game_audio, &game);
        draw_world(renderer, &game);
        SDL_Delay(FRAME_MS);
    }
    if (game.coins_collected == target_coin_count) {
        SDL_Log("You took %d coins in %.1f seconds.", target_coin_count, game.seconds);
        SDL_Delay(victory_ms);
    }
    audio_stop(&game_audio);
}

int main(int argc, char **argv)
{
    bool is_autoplay = argc == 2 && SDL_strcmp(argv[1], "--autoplay") == 0;
    if (argc > 1 && !is_autoplay) {
        SDL_Log("usage: voltex_courtyard [--autoplay]");
        return 2;
    }
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(WORLD_WIDTH * PIXELS_PER_METRE, WORLD_HEIGHT * PIXELS_PER_METRE,
                                    0, &window, &renderer) != 0) {
        SDL_Log("Cannot create the window: %s", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window,
                       "Courtyard: collect the coins with the arrow keys, and avoid the car");
    run_game(renderer, is_autoplay);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
