#include "base/credentials_posix.h"
#include "base/log.h"
#include "ipc/address_lock_posix.h"
#include "tests/unit/ipc/acceptor_fixture.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

static int create_socket(bool is_server)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", pipe_name);
    int descriptor = socket(AF_UNIX, SOCK_STREAM, 0);
    ck_assert_int_ge(descriptor, 0);
    const struct sockaddr *generic_address = (const struct sockaddr *)&address;
    ck_assert_int_eq(is_server ? bind(descriptor, generic_address, sizeof address)
                               : connect(descriptor, generic_address, sizeof address),
                     0);
    return descriptor;
}

START_TEST(the_socket_is_private_and_its_files_are_removed_on_close)
{
    umask(0);
    open_acceptor(false);
    struct stat status;
    ck_assert_int_eq(stat(pipe_name, &status), 0);
    ck_assert_uint_eq(status.st_mode & 0777U, 0600);
    close_acceptor();
    char lock_path[sizeof pipe_name + 8];
    snprintf(lock_path, sizeof lock_path, "%s.lock", pipe_name);
    ck_assert(access(pipe_name, F_OK) != 0 && access(lock_path, F_OK) != 0);
}
END_TEST

START_TEST(a_socket_is_replaced_only_once_it_is_stale)
{
    int other_listener = create_socket(true);
    ck_assert_int_eq(listen(other_listener, 1), 0);
    error_info error;
    ck_assert_ptr_null(try_open_acceptor(false, &error));
    close(other_listener);
    open_acceptor(false);
    close(create_socket(false));
    RUN_UNTIL(accepted_count == 1)
}
END_TEST

START_TEST(a_regular_file_at_the_socket_path_is_kept)
{
    close(creat(pipe_name, 0600));
    error_info error;
    ck_assert_ptr_null(try_open_acceptor(false, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "is not a socket"));
    ck_assert_int_eq(unlink(pipe_name), 0);
}
END_TEST

START_TEST(the_socket_directory_must_be_private)
{
    char path[sizeof pipe_name + 8];
    snprintf(path, sizeof path, "%s/socket", pipe_name);
    error_info error;
    ck_assert(address_lock_prepare_directory(path, &error));
    struct stat status;
    ck_assert_int_eq(stat(pipe_name, &status), 0);
    ck_assert_uint_eq(status.st_mode & 0777U, 0700);
    chmod(pipe_name, 0777);
    ck_assert(!address_lock_prepare_directory(path, &error));
    rmdir(pipe_name);
}
END_TEST

START_TEST(without_free_descriptors_a_client_waits_and_the_loop_does_not_spin)
{
    log_set_level(LOG_LEVEL_ERROR);
    open_acceptor(false);
    int client = create_socket(false);
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){(rlim_t)client + 1, limit.rlim_max});

    int iteration_count = 0;
    for (uint64_t end_ms = uv_now(&loop) + 250; uv_now(&loop) < end_ms; iteration_count++)
        uv_run(&loop, UV_RUN_ONCE);
    setrlimit(RLIMIT_NOFILE, &limit);

    ck_assert_int_lt(iteration_count, 30);
    ck_assert_int_eq(accepted_count, 0);
    RUN_UNTIL(accepted_count == 1)
    close(client);
}
END_TEST

START_TEST(a_fifo_or_a_device_is_rejected_without_blocking)
{
    ck_assert_int_eq(mkfifo(pipe_name, 0600), 0);
    peer_credentials *own_credentials = credentials_get_self();
    int descriptor;
    uint64_t size;
    error_info error;
    ck_assert(!credentials_open_file(own_credentials, _i ? pipe_name : "/dev/zero", &descriptor,
                                     &size, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "not a regular file"));
    credentials_release(own_credentials);
    unlink(pipe_name);
}
END_TEST

START_TEST(no_file_is_opened_for_another_user)
{
    close(creat(pipe_name, 0600));
    peer_credentials *other_user = credentials_create_from_uid(geteuid() + 1);
    int descriptor;
    uint64_t size;
    error_info error;
    ck_assert(!credentials_open_file(other_user, pipe_name, &descriptor, &size, &error));
    ck_assert_int_eq(error.code, ERROR_CODE_DENIED);
    credentials_release(other_user);
    unlink(pipe_name);
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up_acceptor_fixture, tear_down_acceptor_fixture);
    tcase_add_test(tests, the_socket_is_private_and_its_files_are_removed_on_close);
    tcase_add_test(tests, a_socket_is_replaced_only_once_it_is_stale);
    tcase_add_test(tests, a_regular_file_at_the_socket_path_is_kept);
    tcase_add_test(tests, the_socket_directory_must_be_private);
    tcase_add_test(tests, without_free_descriptors_a_client_waits_and_the_loop_does_not_spin);
    tcase_add_loop_test(tests, a_fifo_or_a_device_is_rejected_without_blocking, 0, 2);
    tcase_add_test(tests, no_file_is_opened_for_another_user);
}
