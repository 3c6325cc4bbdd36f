// A test fixture: an acceptor on a private pipe, with a record of the clients that it accepted. The
// fixture owns their pipes and credentials, and runs on the test's thread.
#ifndef VOLTEX_TESTS_UNIT_IPC_ACCEPTOR_FIXTURE_H
#define VOLTEX_TESTS_UNIT_IPC_ACCEPTOR_FIXTURE_H

#include "ipc/acceptor.h"
#include "tests/unit/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

constexpr int MAX_CLIENTS = 40;
constexpr int RUN_TIMEOUT_MS = 30'000;

typedef struct accepted_client {
    uv_pipe_t *pipe;
    peer_credentials *credentials;
    char received[64];
    size_t received_size;
    bool has_disconnected;
} accepted_client;

static uv_loop_t loop;
static char pipe_name[64];
static acceptor *test_acceptor;
static accepted_client accepted_clients[MAX_CLIENTS];
static int accepted_count;

#define RUN_UNTIL(condition)                                                                       \
    for (int waited_ms = 0; uv_run(&loop, UV_RUN_NOWAIT), !(condition); waited_ms++) {             \
        ck_assert_msg(waited_ms < RUN_TIMEOUT_MS, "timed out waiting for %s", #condition);         \
        uv_sleep(1);                                                                               \
    }

static inline void on_alloc(uv_handle_t *pipe, size_t, uv_buf_t *buffer)
{
    accepted_client *client = pipe->data;
    *buffer = uv_buf_init(client->received + client->received_size,
                          sizeof client->received - 1 - client->received_size);
}

static inline void on_read(uv_stream_t *pipe, ssize_t size, const uv_buf_t *)
{
    accepted_client *client = pipe->data;
    client->has_disconnected = size < 0;
    client->received_size += size < 0 ? 0 : (size_t)size;
}

static inline void on_accepted(void *, uv_pipe_t *pipe, peer_credentials *credentials)
{
    accepted_client *client = &accepted_clients[accepted_count++];
    uv_buf_t first_bytes = acceptor_get_first_bytes(test_acceptor);
    *client = (accepted_client){
        .pipe = pipe, .credentials = credentials, .received_size = first_bytes.len};
    if (first_bytes.len)
        memcpy(client->received, first_bytes.base, first_bytes.len);
    pipe->data = client;
    ck_assert_int_eq(uv_read_start((uv_stream_t *)pipe, on_alloc, on_read), 0);
}

static inline acceptor *try_open_acceptor(bool allows_all_users, error_info *error)
{
    return acceptor_open(&loop, pipe_name, allows_all_users, on_accepted, nullptr, error);
}

static inline void open_acceptor(bool allows_all_users)
{
    error_info error;
    test_acceptor = try_open_acceptor(allows_all_users, &error);
    ck_assert_msg(test_acceptor, "%s", error.message);
}

static inline void close_acceptor(void)
{
    if (test_acceptor)
        acceptor_close(test_acceptor);
    test_acceptor = nullptr;
}

static inline void set_up_acceptor_fixture(void)
{
    uv_loop_init(&loop);
    snprintf(pipe_name, sizeof pipe_name, "acceptor-test-%d", (int)uv_os_getpid());
    accepted_count = 0;
}

static inline void free_handle(uv_handle_t *handle)
{
    free(handle);
}

static inline void tear_down_acceptor_fixture(void)
{
    close_acceptor();
    for (int i = 0; i < accepted_count; i++) {
        uv_close((uv_handle_t *)accepted_clients[i].pipe, free_handle);
        credentials_release(accepted_clients[i].credentials);
    }
    uv_run(&loop, UV_RUN_DEFAULT);
    ck_assert_int_eq(uv_loop_close(&loop), 0);
}

#endif
