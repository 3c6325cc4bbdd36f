// The writer thread: sends the send queue to the daemon and maintains the journal. It also connects
// to each daemon, performs the handshake and restores the scene.
#include "threads/threads.h"

#include "api/upload.h"
#include "core/client_state.h"
#include "restore/journal_apply.h"
#include "restore/playback_position.h"
#include "restore/restore.h"
#include "threads/connector.h"

static const double TICK_SECONDS = 0.01;
static const double SLOW_TICK_SECONDS = 0.1; // after FAST_RETRY_SECONDS without a daemon
static const double FAST_RETRY_SECONDS = 2;
static const double RESYNC_TIMEOUT_SECONDS = 60; // how long restored voices may be resynchronised

typedef struct writer_state {
    voltex_client *client;
    command_journal journal;
    byte_buffer frames;
    upload_queue started_uploads; // the jobs whose clip.load is in `frames`
    // Copies of the client's state, from the last take_frames.
    double clock_base;
    bool is_open, is_connected, is_reading, is_handshake_done;
} writer_state;

static bool has_work(const writer_state *self)
{
    const voltex_client *client = self->client;
    return !client->is_open || client->outgoing.ready.size > 0 ||
           client->is_reading != self->is_reading ||
           client->is_handshake_done != self->is_handshake_done;
}

// Waits up to `timeout_seconds` for work, or indefinitely if that is negative.
static void take_frames(writer_state *self, double timeout_seconds)
{
    voltex_client *client = self->client;
    double deadline = voltex__os_get_seconds() + timeout_seconds;
    voltex__os_lock(&client->lock);
    while (!has_work(self)) {
        if (timeout_seconds < 0)
            voltex__os_wait(&client->writer_wake, &client->lock);
        else if (!voltex__os_wait_until(&client->writer_wake, &client->lock, deadline))
            break;
    }
    if (client->outgoing.ready_upload_bytes > 0)
        voltex__os_wake_all(&client->uploader_wake);
    if (client->outgoing.ready.size > SEND_QUEUE_MAX_BYTES)
        voltex__os_wake_all(&client->progress);
    self->started_uploads = voltex__send_queue_take(&client->outgoing, &self->frames);
    self->is_open = client->is_open;
    self->is_connected = client->is_connected;
    self->is_reading = client->is_reading;
    self->is_handshake_done = client->is_handshake_done;
    self->clock_base = client->clock.base;
    self->journal.now = voltex__clock_read(&client->clock, voltex__os_get_seconds());
    voltex__os_unlock(&client->lock);
}

// Passes the started jobs to the uploader thread. Their chunks are sent after `self->frames`.
static void hand_over_uploads(writer_state *self)
{
    voltex_client *client = self->client;
    for (upload_job *job = NULL;
         (job = voltex__upload_queue_pop(&self->started_uploads)) != NULL;) {
        if (!self->is_connected) {
            voltex__upload_finish(client, job);
            continue;
        }
        if (job->path)
            voltex__upload_patch_size(job, &self->frames);
        voltex__os_lock(&client->lock);
        voltex__upload_queue_push(&client->uploads, job);
        voltex__os_unlock(&client->lock);
        voltex__os_wake_all(&client->uploader_wake);
    }
}

// A write error is ignored: the reader thread reports it after it has read the daemon's last
// frames.
static void send_frames(writer_state *self)
{
    hand_over_uploads(self);
    if (self->is_connected && self->frames.size > 0)
        voltex__pipe_write(self->client->pipe, self->frames.data, self->frames.size);
    self->frames.size = 0;
}

static void run_iteration(writer_state *self, double timeout_seconds)
{
    take_frames(self, timeout_seconds);
    voltex__journal_apply_due_commands(&self->journal);
    voltex__journal_apply_frames(&self->journal, self->frames.data, self->frames.size,
                                 self->clock_base);
    for (upload_job *job = self->started_uploads.first; job; job = job->next)
        voltex__journal_retain_upload(&self->journal, job);
    send_frames(self);
    if (!self->is_connected && !self->is_reading)
        voltex__playback_simulate(&self->journal);
    voltex__journal_collect_garbage_if_due(&self->journal);
}

// Returns NULL if the client closes, or if the first connection fails. A reconnection retries
// indefinitely.
static daemon_pipe *connect_to_daemon(writer_state *self, error_info *error)
{
    voltex_client *client = self->client;
    bool is_first = client->connection_count == 0;
    double start_time = voltex__os_get_seconds();
    for (double next_attempt_time = start_time; self->is_open; run_iteration(self, TICK_SECONDS)) {
        double now = voltex__os_get_seconds();
        if (now < next_attempt_time)
            continue;
        daemon_connector *connector = client->connector;
        daemon_pipe *pipe =
            voltex__connector_open(connector, is_first ? start_time + client->timeout : now, error);
        if (pipe)
            return pipe;
        if (connector->is_running && now > connector->start_time + client->timeout) {
            set_error(error, ERROR_CODE_TIMEOUT,
                      "a private voltexaudiod did not start before the timeout");
            voltex__connector_release(connector);
        }
        if (is_first && !connector->is_running)
            break;
        bool is_fast_retry = connector->is_running || now < start_time + FAST_RETRY_SECONDS;
        next_attempt_time = now + (is_fast_retry ? TICK_SECONDS : SLOW_TICK_SECONDS);
    }
    return NULL;
}

// The handshake includes session.watch, so that the first getter call does not return a stale
// status.
static bool perform_handshake(writer_state *self, daemon_pipe *pipe, error_info *error)
{
    voltex_client *client = self->client;
    msg_session_hello hello = {.present = MSG_SESSION_HELLO_VERSION, .version = PROTOCOL_VERSION};
    byte_buffer *frames = &self->frames;
    voltex__os_lock(&client->lock);
    client->pipe = pipe;
    self->is_reading = client->is_reading =
        client->is_open && voltex__buffer_append(frames, BINARY_MAGIC, BINARY_MAGIC_SIZE) &&
        voltex__binary_encode_request(frames, msg_get_method(OP_SESSION_HELLO), 1, MSG_NOW, 0,
                                      &hello) &&
        voltex__binary_encode_request(frames, msg_get_method(OP_SESSION_WATCH), 0, MSG_NOW, 0,
                                      &client->watch) &&
        voltex__os_thread_start(&client->reader, voltex__reader_run, client);
    voltex__os_unlock(&client->lock);
    if (self->is_reading)
        voltex__pipe_write(pipe, frames->data, frames->size);
    frames->size = 0;
    if (!self->is_reading)
        return set_error(error, ERROR_CODE_SYSTEM, "a thread could not be started");

    double deadline = voltex__os_get_seconds() + client->timeout;
    while (self->is_open && self->is_reading && !self->is_handshake_done &&
           voltex__os_get_seconds() < deadline)
        run_iteration(self, SLOW_TICK_SECONDS);
    if (self->is_reading)
        return self->is_handshake_done ||
               set_error(error, ERROR_CODE_TIMEOUT, "the daemon did not reply before the timeout");
    voltex__os_lock(&client->lock);
    *error = client->disconnect_error;
    voltex__os_unlock(&client->lock);
    return false;
}

static void restore_scene(writer_state *self)
{
    voltex_client *client = self->client;
    bool is_written = voltex__restore_scene(&self->journal, self->clock_base, &self->frames,
                                            &self->started_uploads);
    voltex__os_lock(&client->lock);
    if (!is_written)
        voltex__client_close_with_error(client, ERROR_CODE_SYSTEM, "out of memory");
    self->is_connected = client->is_connected = client->is_open && client->is_reading;
    if (client->is_connected && client->connection_count++ > 0)
        voltex__notification_queue_push_connection_change(
            &client->notifications, VOLTEX_NOTIFICATION_RECONNECTED, &(error_info){0});
    error_info flags_error;
    if (client->is_connected && !voltex__connector_check_flags(client->connector, &flags_error))
        voltex__notification_queue_push_error(&client->notifications, "voltex_connect", NULL,
                                              &flags_error);
    client->last_restored_id = self->journal.last_id;
    client->aborted_upload_count = 0;
    voltex__os_unlock(&client->lock);
    voltex__os_wake_all(&client->progress);
    send_frames(self);
}

static void run_connection(writer_state *self)
{
    bool is_resyncing = true;
    double deadline = voltex__os_get_seconds() + RESYNC_TIMEOUT_SECONDS;
    while (self->is_connected) {
        run_iteration(self, is_resyncing ? TICK_SECONDS : -1);
        if (is_resyncing && self->is_connected) {
            is_resyncing = voltex__restore_resync_voices(&self->journal, &self->frames) &&
                           voltex__os_get_seconds() < deadline;
            send_frames(self);
        }
    }
}

// Closes the connection and drains its uploads, so that no frame for this daemon reaches the next.
static void disconnect_from_daemon(writer_state *self, daemon_pipe *pipe)
{
    voltex_client *client = self->client;
    voltex__pipe_interrupt(pipe);
    voltex__os_thread_join(&client->reader);
    voltex__os_lock(&client->lock);
    client->pipe = NULL;
    client->is_handshake_done = false;
    while (client->uploads.first || client->is_uploading)
        voltex__os_wait(&client->progress, &client->lock);
    voltex__os_unlock(&client->lock);
    voltex__pipe_close(pipe);
    voltex__connector_release(client->connector);
    run_iteration(self, 0);
}

void voltex__writer_run(void *user_data)
{
    voltex_client *client = user_data;
    writer_state self = {.client = client,
                         .journal = {.client = client, .clip_budget = client->restore_memory},
                         .is_open = true};
    error_info error = {0};
    do {
        daemon_pipe *pipe = connect_to_daemon(&self, &error);
        if (!pipe)
            break;
        if (perform_handshake(&self, pipe, &error)) {
            restore_scene(&self);
            run_connection(&self);
        } else if (!client->connector->is_running) {
            set_error(&error, error.code, "%s: %s", client->connector->shared_address,
                      error.message);
        }
        disconnect_from_daemon(&self, pipe);
    } while (client->connection_count > 0);

    voltex__connector_release(client->connector);
    voltex__os_lock(&client->lock);
    voltex__client_close_with_error(client, error.code ? error.code : ERROR_CODE_DISCONNECTED,
                                    error.code ? error.message
                                               : "the daemon closed the connection");
    voltex__os_unlock(&client->lock);
    voltex__journal_free(&self.journal);
    voltex__buffer_free(&self.frames);
}
