#include "restore/playback_position.h"

#include "core/client_state.h"
#include "protocol/support/macros.h"

static const double MIN_RESUMED_DURATION_SECONDS = 2;
static const double UNKNOWN_LENGTH_TIMEOUT_SECONDS = 60;
static const double REPORT_DELAY_SECONDS = 0.1; // until reports reflect a command
static const double TOLERANCE_SECONDS = 0.03;
static const double FRAME_SECONDS = 0.001; // one frame at the lowest sample rate

typedef struct status_snapshot {
    cached_status report; // zeroed if the voice has finished
    double duration;      // 0 if unknown
    double loop_start, loop_end;
} status_snapshot;

static status_snapshot read_snapshot(const command_journal *journal, const journal_entry *voice)
{
    status_snapshot snapshot = {0};
    voltex_client *client = journal->client;
    voltex__os_lock(&client->lock);
    const cached_status *report =
        voltex__status_cache_find(&client->cache, MSG_OBJECT_VOICE, voice->key.id);
    const cached_status *clip =
        voltex__status_cache_find(&client->cache, MSG_OBJECT_CLIP, voice->position.clip_id);
    if (report)
        snapshot.report = *report;
    msg_clip_info info = clip ? clip->clip.clip_info : (msg_clip_info){0};
    voltex__os_unlock(&client->lock);

    snapshot.duration =
        info.duration > 0 ? info.duration : snapshot.report.voice.voice_status.duration;
    snapshot.loop_end = snapshot.duration;
    if (info.loop_end > 0 && info.rate > 0) {
        snapshot.loop_start = (double)info.loop_start / (double)info.rate;
        snapshot.loop_end = (double)info.loop_end / (double)info.rate;
    }
    return snapshot;
}

msg_voice_settings *voltex__playback_get_settings(const journal_entry *voice)
{
    void *params = (void *)voice->params;
    if (voice->method->opcode == OP_EVENT_TRIGGER)
        return &((msg_event_trigger *)params)->voice_settings;
    return voice->method->opcode == OP_VOICE_PLAY ? &((msg_voice_play *)params)->voice_settings
                                                  : NULL;
}

static double get_pitch(const msg_voice_settings *settings)
{
    return settings->pitch > 0 ? settings->pitch : 1;
}

// A voice that an event started loops if the event does, which only the daemon may know.
static bool is_loop_unknown(const journal_entry *voice)
{
    return voice->method->opcode == OP_EVENT_TRIGGER &&
           !(voltex__playback_get_settings(voice)->present & MSG_VOICE_SETTINGS_LOOP);
}

static bool is_loop(const journal_entry *voice, const status_snapshot *snapshot)
{
    return voltex__playback_get_settings(voice)->loop ||
           (is_loop_unknown(voice) && snapshot->report.has_wrapped);
}

static double estimate_position(const journal_entry *voice, const status_snapshot *snapshot,
                                double time)
{
    const playback_position *position = &voice->position;
    const msg_voice_settings *settings = voltex__playback_get_settings(voice);
    if (!settings || position->is_paused || position->is_suspended || time < voice->due_time)
        return position->seconds;
    double seconds = position->seconds + (time - position->timestamp) * get_pitch(settings);
    double length = snapshot->loop_end - snapshot->loop_start;
    if (is_loop(voice, snapshot) && length > 0 && seconds >= snapshot->loop_end)
        seconds -= length * (double)(int64_t)((seconds - snapshot->loop_start) / length);
    return MAX(seconds, 0);
}

static status_snapshot update_position(const command_journal *journal, journal_entry *voice)
{
    playback_position *position = &voice->position;
    status_snapshot snapshot = read_snapshot(journal, voice);
    const msg_voice_status *status = &snapshot.report.voice.voice_status;
    if (journal->now < voice->due_time)
        return snapshot;
    if (!position->needs_resync && snapshot.report.report_time > position->min_report_time) {
        position->seconds = status->seconds;
        position->min_report_time = position->timestamp = snapshot.report.report_time;
        position->is_suspended = snapshot.report.report_time >
                                     snapshot.report.position_change_time + REPORT_DELAY_SECONDS &&
                                 !position->is_paused;
    }
    position->seconds = estimate_position(voice, &snapshot, journal->now);
    position->timestamp = journal->now;
    return snapshot;
}

static void set_position(const command_journal *journal, journal_entry *voice, double seconds)
{
    playback_position *position = &voice->position;
    position->seconds = seconds;
    position->timestamp = MAX(voice->due_time, journal->now);
    position->min_report_time = position->timestamp + REPORT_DELAY_SECONDS;
    position->needs_resync = false;
}

void voltex__playback_start(const command_journal *journal, journal_entry *voice)
{
    const msg_voice_play *play = (const void *)voice->params;
    if (!voltex__playback_get_settings(voice))
        return;
    if (voice->method->opcode == OP_VOICE_PLAY)
        voice->position.clip_id = voltex__journal_get_ref_id(journal, MSG_OBJECT_CLIP, &play->clip);
    set_position(journal, voice, voltex__playback_get_settings(voice)->start);
    voice->position.min_report_time = voice->position.timestamp;
}

void voltex__playback_apply_command(command_journal *journal, journal_entry *voice, uint16_t opcode,
                                    const union msg_any *params)
{
    if (opcode == OP_VOICE_SEEK) {
        set_position(journal, voice, params->voice_seek.seconds);
    } else if (opcode == OP_VOICE_PAUSE || opcode == OP_VOICE_RESUME) {
        update_position(journal, voice);
        voice->position.is_paused = opcode == OP_VOICE_PAUSE;
        voice->position.min_report_time = journal->now + REPORT_DELAY_SECONDS;
    } else if (opcode == OP_VOICE_STOP || params->voice_push.end) {
        voice->is_removed = journal->has_garbage = true;
    }
}

void voltex__playback_apply_change(const command_journal *journal, journal_entry *voice,
                                   msg_voice_set *change)
{
    msg_voice_settings *settings = &change->voice_settings;
    if (change->present & MSG_VOICE_SET_CLIP) {
        voice->position.clip_id =
            voltex__journal_get_ref_id(journal, MSG_OBJECT_CLIP, &change->clip);
        set_position(journal, voice, 0);
    }
    if (settings->present & MSG_VOICE_SETTINGS_START)
        set_position(journal, voice, settings->start);
    settings->present &= ~MSG_VOICE_SETTINGS_START;
}

// If the voice's duration or looping is unknown, the next daemon wraps or finishes it.
// UNKNOWN_LENGTH_TIMEOUT_SECONDS keeps such voices from accumulating while there is no daemon.
static bool has_ended(const command_journal *journal, const journal_entry *voice,
                      const status_snapshot *snapshot)
{
    if (!voltex__playback_get_settings(voice) || is_loop(voice, snapshot) ||
        voice->due_time > journal->now)
        return false;
    const playback_position *position = &voice->position;
    bool is_running = !position->is_paused && !position->is_suspended;
    if (snapshot->duration <= 0 || is_loop_unknown(voice))
        return is_running && position->seconds > snapshot->duration +
                                                     voltex__playback_get_settings(voice)->start +
                                                     UNKNOWN_LENGTH_TIMEOUT_SECONDS;
    return position->seconds >= snapshot->duration ||
           (is_running && snapshot->duration < MIN_RESUMED_DURATION_SECONDS);
}

static void simulate_voice(const command_journal *journal, journal_entry *voice)
{
    voltex_client *client = journal->client;
    status_snapshot snapshot = update_position(journal, voice);
    msg_voice_finished finished = {
        .present = MSG_VOICE_FINISHED_VOICE | MSG_VOICE_FINISHED_REASON | MSG_VOICE_FINISHED_CLOCK,
        .voice.id = voice->key.id,
        .reason = voice->is_removed ? MSG_FINISH_REASON_STOPPED : MSG_FINISH_REASON_ENDED,
        .clock = journal->now};
    voice->is_removed |= has_ended(journal, voice, &snapshot);
    voltex__os_lock(&client->lock);
    cached_status *report =
        voltex__status_cache_find(&client->cache, MSG_OBJECT_VOICE, voice->key.id);
    if (report && voice->is_removed) {
        voltex__status_cache_remove(&client->cache, MSG_OBJECT_VOICE, voice->key.id);
        voltex__notification_queue_push(&client->notifications, msg_get_method(OP_VOICE_FINISHED),
                                        &finished);
    } else if (report) {
        msg_voice_status *status = &report->voice.voice_status;
        status->state =
            voice->position.is_paused ? MSG_VOICE_STATE_PAUSED : MSG_VOICE_STATE_PLAYING;
        status->seconds = voice->position.seconds;
        status->duration = snapshot.duration;
        report->report_time = 0;
    }
    voltex__os_unlock(&client->lock);
}

void voltex__playback_simulate(command_journal *journal)
{
    for (size_t i = 0; i < journal_count_applied(journal); i++) {
        if (voltex__journal_get_entry(journal, i)->is_voice)
            simulate_voice(journal, voltex__journal_get_entry(journal, i));
    }
}

static bool is_near(double first, double second, double tolerance)
{
    return first < second + tolerance && second < first + tolerance;
}

bool voltex__playback_resync(const command_journal *journal, journal_entry *voice)
{
    status_snapshot snapshot = update_position(journal, voice);
    double reported = snapshot.report.voice.voice_status.seconds;
    bool has_report =
        snapshot.report.report_time > 0 && snapshot.report.report_time <= journal->now;
    if (!has_report || is_near(reported, voice->position.restored_seconds, FRAME_SECONDS))
        return false;
    double expected = estimate_position(voice, &snapshot, snapshot.report.report_time);
    set_position(journal, voice, voice->position.seconds);
    return !is_near(reported, expected,
                    TOLERANCE_SECONDS * get_pitch(voltex__playback_get_settings(voice)));
}
