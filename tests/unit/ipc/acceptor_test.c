// The behaviour of the acceptor and of peer credentials that is the same on every platform.
#include "tests/unit/ipc/acceptor_fixture.h"

static void on_written(uv_write_t *request, int status)
{
    ck_assert_int_eq(status, 0);
    uv_close((uv_handle_t *)request->handle, free_handle);
    free(request);
}

static void on_connected(uv_connect_t *connection, int status)
{
    static char hello[] = "hello";
    ck_assert_int_eq(status, 0);
    uv_buf_t text = uv_buf_init(hello, sizeof hello - 1);
    uv_write(malloc(sizeof(uv_write_t)), connection->handle, &text, 1, on_written);
    free(connection);
}

static void connect_client(void)
{
    uv_pipe_t *pipe = malloc(sizeof *pipe);
    uv_pipe_init(&loop, pipe, 0);
    uv_pipe_connect(malloc(sizeof(uv_connect_t)), pipe, acceptor_get_address(test_acceptor),
                    on_connected);
}

static const peer_credentials *accept_one_client(void)
{
    open_acceptor(false);
    connect_client();
    RUN_UNTIL(accepted_count == 1)
    return accepted_clients[0].credentials;
}

START_TEST(data_from_concurrent_clients_that_disconnect_is_received)
{
    open_acceptor(false);
    for (int i = 0; i < MAX_CLIENTS; i++)
        connect_client();
    RUN_UNTIL(accepted_count == MAX_CLIENTS)
    peer_credentials *own_credentials = credentials_get_self();
    for (int i = 0; i < MAX_CLIENTS; i++) {
        RUN_UNTIL(accepted_clients[i].has_disconnected)
        ck_assert_str_eq(accepted_clients[i].received, "hello");
        ck_assert_str_eq(credentials_get_user(accepted_clients[i].credentials),
                         credentials_get_user(own_credentials));
    }
    credentials_release(own_credentials);
}
END_TEST

START_TEST(a_second_acceptor_fails_without_affecting_the_first)
{
    open_acceptor(false);
    error_info error;
    ck_assert_ptr_null(try_open_acceptor(false, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "another daemon is already listening"));
    connect_client();
    RUN_UNTIL(accepted_count == 1)
    close_acceptor();
    open_acceptor(false);
}
END_TEST

START_TEST(peer_credentials_open_a_file_by_its_utf8_path)
{
    char path[100];
    snprintf(path, sizeof path, "%s \xC3\xA9\xE9\x9F\xB3\xF0\x9F\x8E\xAE.wav", pipe_name);
    uv_fs_t request;
    int descriptor =
        uv_fs_open(nullptr, &request, path, UV_FS_O_WRONLY | UV_FS_O_CREAT, 0600, nullptr);
    uv_fs_req_cleanup(&request);
    ck_assert_int_eq(uv_fs_ftruncate(nullptr, &request, descriptor, 1234, nullptr), 0);
    uv_fs_close(nullptr, &request, descriptor, nullptr);

    uint64_t size;
    error_info error;
    ck_assert_msg(credentials_open_file(accept_one_client(), path, &descriptor, &size, &error),
                  "%s", error.message);
    ck_assert_uint_eq(size, 1234);
    char bytes[2000];
    uv_buf_t buffer = uv_buf_init(bytes, sizeof bytes);
    ck_assert_int_eq(uv_fs_read(nullptr, &request, descriptor, &buffer, 1, 0, nullptr), 1234);
    uv_fs_close(nullptr, &request, descriptor, nullptr);
    uv_fs_unlink(nullptr, &request, path, nullptr);
    uv_fs_req_cleanup(&request);
}
END_TEST

START_TEST(opening_a_path_that_is_not_a_file_reports_the_cause)
{
    const peer_credentials *credentials = accept_one_client();
    int descriptor;
    uint64_t size;
    error_info error;
    ck_assert(!credentials_open_file(credentials, "missing.wav", &descriptor, &size, &error));
    ck_assert_str_eq(error.message, "cannot open \"missing.wav\": no such file or directory");
    ck_assert(!credentials_open_file(credentials, ".", &descriptor, &size, &error));
    ck_assert_str_eq(error.message, "cannot open \".\": it is a directory");
    ck_assert(!credentials_open_file(credentials, "", &descriptor, &size, &error));
    ck_assert(!credentials_open_file(credentials, acceptor_get_address(test_acceptor), &descriptor,
                                     &size, &error));
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up_acceptor_fixture, tear_down_acceptor_fixture);
    tcase_add_test(tests, data_from_concurrent_clients_that_disconnect_is_received);
    tcase_add_test(tests, a_second_acceptor_fails_without_affecting_the_first);
    tcase_add_test(tests, peer_credentials_open_a_file_by_its_utf8_path);
    tcase_add_test(tests, opening_a_path_that_is_not_a_file_reports_the_cause);
}
