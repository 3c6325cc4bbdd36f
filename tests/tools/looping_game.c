// Usage: looping_game any|shared|private SCENE|- SOUND_FILE [DAEMON_FLAG...]
//
// Loops a sound as the voice "car", and prints "playing". For each line of standard input it prints
// the error notifications so far and then "polled". It exits at the end of the input.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <voltex/voltex.h>

static void print_line(const char *text)
{
    puts(text);
    fflush(stdout);
}

static void print_errors(voltex_client *client)
{
    voltex_sync(client, 60, nullptr);
    for (voltex_notification notification; voltex_poll(client, &notification);) {
        if (notification.type == VOLTEX_NOTIFICATION_ERROR)
            print_line(notification.error.message);
    }
    print_line("polled");
}

int main(int argc, char **argv)
{
    if (argc < 4)
        return EXIT_FAILURE;
    voltex_connect_options options = voltex_connect_options_defaults();
    options.timeout = 60;
    if (strcmp(argv[1], "any") != 0)
        options.daemon = strcmp(argv[1], "shared") ? VOLTEX_DAEMON_PRIVATE : VOLTEX_DAEMON_SHARED;
    options.daemon_flags = (const char *const *)argv + 4;
    voltex_error error;
    voltex_client *client = voltex_connect(&options, &error);
    if (!client) {
        print_line(error.message);
        return EXIT_FAILURE;
    }
    if (strcmp(argv[2], "-") != 0)
        voltex_scene_open(client, argv[2], false);
    voltex_voice_options voice_options = voltex_voice_options_defaults();
    voice_options.name = "car";
    voice_options.loop = true;
    voltex_voice_play(client, voltex_clip_load(client, argv[3]), &voice_options);
    print_line(voltex_sync(client, 60, &error) ? "playing" : error.message);

    for (char line[8]; fgets(line, sizeof line, stdin);)
        print_errors(client);
    voltex_disconnect(client);
    return EXIT_SUCCESS;
}
