// Queries of the mixer's state. A query has no side effects: it mixes no voice, and the real voices
// are still chosen only after all commands of its frame have been applied. The control thread calls
// these functions and runs their callbacks. A result is valid only during its callback.
#ifndef VOLTEX_ENGINE_INCLUDE_QUERIES_H
#define VOLTEX_ENGINE_INCLUDE_QUERIES_H

#include "engine/include/voice_commands.h"

typedef struct engine_stats {
    int64_t clock;
    uint32_t real_voices;
    uint32_t virtual_voices;
    uint32_t shed_voices; // virtual only for lack of CPU time
    mixer_profile profile;
} engine_stats;

typedef void (*stats_callback)(void *user, const engine_stats *stats);
void engine_query_stats(audio_engine *engine, int64_t due_frame, stats_callback callback,
                        void *user);

typedef void (*voice_report_callback)(void *user, const voice_report *report);
void mixer_voice_query(audio_engine *engine, int64_t due_frame, mixer_voice *voice,
                       voice_report_callback callback, void *user);

#endif
