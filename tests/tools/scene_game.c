// A game with default options. Usage: scene_game SECONDS
//
// The game plays the "music" event of bank.json in a reverb zone, and triggers "shot" once per
// second. The "sfx" bus is muted for the last second.
#include "client/examples/game_loop.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    voltex_client *client = voltex_connect(nullptr, nullptr);
    if (!client || argc != 2)
        return EXIT_FAILURE;
    long seconds = strtol(argv[1], nullptr, 10);
    voltex_bank_load(client, "bank.json");
    voltex_zone_options zone = voltex_zone_options_defaults();
    zone.radius = 20;
    zone.bus = voltex_bus_find(client, "cave");
    voltex_zone_add(client, &zone);
    if (!voltex_sync(client, 60, nullptr))
        return EXIT_FAILURE;

    // An integer time in seconds falls exactly on a frame. Each command is sent a second early.
    double start = (double)(long)voltex_clock(client) + 2;
    voltex_next_at(client, start);
    voltex_event_trigger(client, voltex_event_find(client, "music"), 0);
    voltex_next_at(client, start + (double)seconds - 1);
    voltex_bus_set_mute(client, voltex_bus_find(client, "sfx"), true);
    bool succeeded = true;
    for (long second = 0; second < seconds + 2; second++) {
        voltex_next_at(client, start + (double)second + 0.5);
        voltex_event_trigger_3d(client, voltex_event_find(client, "shot"), 0,
                                (voltex_vec3){0, 0, -1});
        while (succeeded && voltex_clock(client) < start + (double)second - 0.5)
            succeeded = end_frame(client);
    }
    voltex_disconnect(client);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
