// Plays a sound file as it circles the listener once: front, right, back and left.
#include "game_loop.h"

#include <math.h>
#include <voltex/voltex.h>

int main(int argc, char **argv)
{
    voltex_error error = {.message = "usage: voltex_first SOUND.wav"};
    voltex_client *client = argc == 2 ? voltex_connect(NULL, &error) : NULL;
    if (!client) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    voltex_clip clip = voltex_clip_load(client, argv[1]);
    voltex_voice_options options = voltex_voice_options_defaults();
    options.loop = true;
    voltex_voice voice = voltex_voice_play_3d(client, clip, (voltex_vec3){0, 0, -2}, &options);

    bool ok = true;
    double start_time = voltex_clock(client);
    while (ok && voltex_clock(client) < start_time + 4) {
        float angle = (float)(voltex_clock(client) - start_time) * 1.5708F;
        voltex_vec3 position = {2 * sinf(angle), 0, -2 * cosf(angle)};
        voltex_voice_set_position(client, voice, position);
        ok = end_frame(client);
    }
    voltex_disconnect(client);
    return ok ? 0 : 1;
}
