// Usage: play_on_the_right SOUND_FILE
//
// Uploads the file, and loops it to the listener's right until the end of standard input.
#include <stdio.h>
#include <stdlib.h>
#include <voltex/voltex.h>

static constexpr double TIMEOUT_SECONDS = 60;

int main(int argc, char **argv)
{
    voltex_error error;
    voltex_connect_options connect_options = voltex_connect_options_defaults();
    connect_options.daemon = VOLTEX_DAEMON_SHARED;
    voltex_client *client = voltex_connect(&connect_options, &error);
    bool is_playing = false;
    if (client) {
        voltex_voice_options options = voltex_voice_options_defaults();
        options.loop = true;
        voltex_clip clip = voltex_clip_load(client, argv[argc - 1]);
        voltex_voice_play_3d(client, clip, (voltex_vec3){1, 0, 0}, &options);
        is_playing = voltex_sync(client, TIMEOUT_SECONDS, &error);
        while (is_playing && getchar() != EOF)
            continue;
        voltex_disconnect(client);
    }
    if (!is_playing)
        fprintf(stderr, "%s\n", error.message);
    return is_playing ? EXIT_SUCCESS : EXIT_FAILURE;
}
