// The game's audio, called from the main thread. This module only triggers events and updates
// positions; bank.json defines the sounds. audio_stop frees what audio_start creates.
#ifndef COURTYARD_AUDIO_H
#define COURTYARD_AUDIO_H

#include "world.h"

#include <voltex/voltex.h>

typedef struct audio {
    voltex_client *client; // NULL if the connection failed, which disables audio.
    voltex_event footstep, coin, crash;
    voltex_voice car;
} audio;

audio audio_start(const world *game);
void audio_update(const audio *self, const world *game);
void audio_stop(audio *self);

#endif
