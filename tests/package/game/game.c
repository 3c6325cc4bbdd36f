// Plays sound.mp3 to the listener's right for half a second. This file is valid C and C++, and
// needs no C library, so it also links for Microsoft's ABI without a Windows SDK.
#include <voltex/voltex.h>

int main(void)
{
    const double timeout_seconds = 60;
    voltex_vec3 right = {1, 0, 0};
    voltex_client *client = voltex_connect(NULL, NULL);
    voltex_voice_play_3d(client, voltex_clip_load(client, "sound.mp3"), right, NULL);
    bool has_played = voltex_sync(client, timeout_seconds, NULL);
    for (double end = voltex_clock(client) + 0.6; has_played && voltex_clock(client) < end;)
        has_played = voltex_sync(client, timeout_seconds, NULL);
    voltex_disconnect(client);
    return has_played ? 0 : 1;
}
