#include "engine/include/queries.h"

#include "engine/voice/spatial_params.h"
#include "engine/voice/voice_advance.h"
#include "engine/voice/voice_list.h"
#include "protocol/support/macros.h"

#include <string.h>
#include <utlist.h>

typedef struct stats_query {
    pending_query pending;
    uint64_t list_change_count; // mixer->voices.change_count when the query was applied
    engine_stats stats;
    stats_callback callback;
    void *user;
} stats_query;

// Excludes voices that have ended within the current block and are still in `list`.
static uint32_t count_playing_voices(mixer_context *mixer, const voice_list *list)
{
    uint32_t count = list->count;
    for (uint32_t index = 0; list->next_wake_frame <= mixer->now && index < list->count; index++) {
        playhead predicted;
        const voice_slot *slot = &list->slots[index];
        count -= slot->wake_frame <= mixer->now &&
                 !voice_predict_playhead(mixer, slot->voice, &predicted);
    }
    return count;
}

static void count_voices(mixer_context *mixer, engine_stats *stats)
{
    stats->real_voices = count_playing_voices(mixer, &mixer->voices.real_voices);
    stats->virtual_voices = count_playing_voices(mixer, &mixer->voices.virtual_voices);
    stats->shed_voices = voice_lists_get_shed_count(&mixer->voices);
}

static void finalize_stats_query(mixer_context *mixer, pending_query *pending)
{
    stats_query *query = CONTAINER_OF(pending, stats_query, pending);
    if (query->list_change_count == mixer->list_changes_after_commands)
        count_voices(mixer, &query->stats);
}

// These counts are final if later commands of this frame start or stop voices. Voices that have
// just started are then assumed to be real, up to the limit.
static void apply_stats_query(mixer_context *mixer, void *argument)
{
    stats_query *query = argument;
    engine_stats *stats = &query->stats;
    *stats = (engine_stats){.clock = mixer->now, .profile = mixer->load.profile};
    count_voices(mixer, stats);
    uint32_t started_count =
        MIN(mixer->started_voice_count - mixer->started_voice_count_before_frame,
            stats->virtual_voices);
    started_count = MIN(started_count, mixer->voices.max_real_voices - stats->real_voices);
    stats->real_voices += started_count;
    stats->virtual_voices -= started_count;
    query->list_change_count = mixer->voices.change_count;
    LL_PREPEND(mixer->pending_queries, &query->pending);
}

static void complete_stats_query(void *argument)
{
    const stats_query *query = argument;
    query->callback(query->user, &query->stats);
}

void engine_query_stats(audio_engine *engine, int64_t due_frame, stats_callback callback,
                        void *user)
{
    stats_query *query = command_queue_add(&engine->queue, due_frame, apply_stats_query,
                                           complete_stats_query, sizeof *query);
    *query =
        (stats_query){.pending.finalize = finalize_stats_query, .callback = callback, .user = user};
}

typedef struct voice_query {
    pending_query pending;
    const mixer_voice *voice;
    voice_report_callback callback;
    void *user;
    voice_report report;
} voice_query;

static void copy_settings(const mixer_voice *voice, int64_t frame, voice_report *report)
{
    report->is_spatial = voice->is_spatial;
    report->is_paused_itself = voice->is_paused;
    report->stop_frames = voice->stop_frame == INT64_MAX ? INT64_MAX : voice->stop_frame - frame;
    report->settings = (voice_command){.fields = voice->has_hrtf_override ? VOICE_FIELD_HRTF : 0,
                                       .priority = voice->priority,
                                       .rolloff = voice->rolloff,
                                       .curve_count = voice->curve_count,
                                       .loop = voice->is_looping,
                                       .uses_hrtf = voice->uses_hrtf};
    for (voice_value index = 0; index < VALUE_COUNT; index++)
        voice_command_set(&report->settings, index, voice->values[index].target);
    memcpy(report->curve, voice->curve, voice->curve_count * sizeof *voice->curve);
}

static void finalize_voice_query(mixer_context *, pending_query *pending)
{
    voice_query *query = CONTAINER_OF(pending, voice_query, pending);
    const mixer_voice *voice = query->voice;
    voice_report *report = &query->report;
    report->is_silenced_by_solo =
        voice->state != VOICE_FINISHED && voice->bus && voice->bus->is_silenced;
    if (voice->state != VOICE_PLAYING || report->is_paused)
        return;
    report->is_underrun = voice->is_underrun;
    report->is_virtual = !voice->is_real;
    report->was_stolen = voice->was_stolen;
    report->was_outranked = voice->was_outranked;
}

static void apply_voice_query(mixer_context *mixer, void *argument)
{
    voice_query *query = argument;
    const mixer_voice *voice = query->voice;
    voice_report *report = &query->report;
    playhead predicted = voice->playhead;
    report->is_finished = voice->state == VOICE_PLAYING
                              ? !voice_predict_playhead(mixer, voice, &predicted)
                              : voice->state == VOICE_FINISHED;
    if (report->is_finished)
        return;
    report->is_paused_by_bus = bus_get_inherited_flags(voice->bus) & BUS_FLAG_PAUSED;
    report->is_paused = voice->is_paused || report->is_paused_by_bus;
    report->is_due = voice->is_due;
    report->is_ready = voice->source.is_ready;
    report->is_underrun = voice->is_underrun;
    report->is_virtual = voice->state == VOICE_PLAYING && !voice->is_real &&
                         !voice->starts_at_full_gain && !report->is_paused;
    report->was_stolen = voice->was_stolen;
    report->was_outranked = voice->was_outranked;
    report->seconds =
        predicted.pcm ? playhead_get_seconds(&predicted) : voice->source.start_seconds;
    spatial_params_compute(voice, voice_get_fade_frame(mixer, voice), &report->spatial);
    copy_settings(voice, voice_get_fade_frame(mixer, voice), report);
    LL_PREPEND(mixer->pending_queries, &query->pending);
}

static void complete_voice_query(void *argument)
{
    const voice_query *query = argument;
    query->callback(query->user, &query->report);
}

void mixer_voice_query(audio_engine *engine, int64_t due_frame, mixer_voice *voice,
                       voice_report_callback callback, void *user)
{
    voice_query *query = command_queue_add(&engine->queue, due_frame, apply_voice_query,
                                           complete_voice_query, sizeof *query);
    *query = (voice_query){.pending.finalize = finalize_voice_query,
                           .voice = voice,
                           .callback = callback,
                           .user = user};
}
