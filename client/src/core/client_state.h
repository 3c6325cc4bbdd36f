// The state behind a voltex_client. The game's threads share it with the three threads in threads/.
// One lock guards all of it, and is never held across I/O. voltex_connect allocates the state and
// voltex_disconnect frees it.
#ifndef VOLTEX_CORE_CLIENT_STATE_H
#define VOLTEX_CORE_CLIENT_STATE_H

#include "core/clock.h"
#include "core/name_table.h"
#include "core/notification_queue.h"
#include "core/send_queue.h"
#include "core/status_cache.h"
#include "platform/os.h"
#include "platform/pipe.h"

enum {
    CLIENT_MAX_SCHEDULES = 64
};

// The time that voltex_next_at or voltex_next_after has set for a thread's next command.
typedef struct command_schedule {
    uintptr_t thread;
    msg_timing timing;
    double time;
} command_schedule;

struct voltex_client {
    os_mutex lock;
    bool is_open;              // commands are accepted, with or without a daemon
    bool is_connected;         // a daemon has the scene
    bool is_overflow_reported; // `outgoing` is full, and the game has an error for that
    size_t schedule_count;
    uint64_t last_id;
    send_queue outgoing;
    notification_queue notifications;
    status_cache cache;
    name_table names;
    daemon_clock clock;

    struct pending_query *queries; // a list of the queries that wait for a reply
    uint32_t last_request;

    // These settings are constant after voltex_connect.
    double timeout;
    size_t restore_memory;
    msg_session_watch watch;

    upload_queue uploads;        // the jobs whose clip.load has been sent
    size_t pending_upload_bytes; // the memory of all unfinished jobs
    uint64_t finished_upload_count;
    size_t aborted_upload_count; // aborted jobs whose cancellation error has not arrived
    bool is_uploading, is_writer_done;

    error_info disconnect_error; // why the last connection ended, or the client closed
    bool is_disconnect_polled;

    bool is_reading, is_handshake_done; // the stages before `is_connected`
    int64_t daemon_revision;            // the protocol revision, from session.hello
    uint32_t connection_count;          // changed only by the writer thread
    uint64_t last_restored_id;          // the last id allocated before this connection
    struct daemon_connector *connector; // used by the writer thread while that runs
    daemon_pipe *pipe;                  // NULL between connections
    os_thread reader, writer, uploader;
    os_condition writer_wake, uploader_wake;
    os_condition progress; // a reply arrived, an upload finished or `outgoing` drained

    command_schedule schedules[CLIENT_MAX_SCHEDULES];
};

// Passes the open batch to the writer thread, without waking that. The caller holds the lock.
void voltex__client_commit(voltex_client *client);

// Closes the client permanently. Only the first call's `code` and `cause` are reported. The caller
// holds the lock.
void voltex__client_close_with_error(voltex_client *client, error_code code, const char *cause);

#endif
