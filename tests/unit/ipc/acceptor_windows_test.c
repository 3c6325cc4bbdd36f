// Wine stores a pipe's access rights but does not enforce them, so these tests read them back.
#include "base/credentials_private.h"
#include "base/credentials_windows.h"
#include "tests/unit/ipc/acceptor_fixture.h"

#include <aclapi.h>
#include <io.h>
#include <sddl.h>

// Wine identifies a client immediately. This function replaces the import, and fails as Windows
// does until a byte has been read. Every client in these tests writes five bytes.
static BOOL WINAPI impersonate_after_read(HANDLE pipe)
{
    DWORD unread_size = 0;
    if (PeekNamedPipe(pipe, nullptr, 0, nullptr, &unread_size, nullptr) && unread_size == 4) {
        FARPROC real_function =
            GetProcAddress(GetModuleHandleA("kernelbase"), "ImpersonateNamedPipeClient");
        return ((BOOL(WINAPI *)(HANDLE))(void (*)(void))real_function)(pipe);
    }
    SetLastError(ERROR_CANNOT_IMPERSONATE);
    return FALSE;
}

// NOLINTNEXTLINE(misc-use-internal-linkage): it replaces the import at link time
BOOL(WINAPI *impersonate)(HANDLE) __asm__("__imp_ImpersonateNamedPipeClient") =
    impersonate_after_read;

static HANDLE connect_without_writing(void)
{
    return CreateFileA(acceptor_get_address(test_acceptor), GENERIC_READ | FILE_WRITE_DATA, 0,
                       nullptr, OPEN_EXISTING, 0, nullptr);
}

static void write_hello(HANDLE pipe)
{
    DWORD written_size;
    ck_assert(WriteFile(pipe, "hello", 5, &written_size, nullptr));
}

static HANDLE connect_and_write(void)
{
    HANDLE pipe = connect_without_writing();
    write_hello(pipe);
    return pipe;
}

static bool is_sid(PSID sid, const char *expected)
{
    char *text;
    ck_assert(ConvertSidToStringSidA(sid, &text));
    bool is_same = strcmp(text, expected) == 0;
    LocalFree(text);
    return is_same;
}

START_TEST(only_the_service_allows_other_users_and_they_cannot_add_instances)
{
    const bool allows_all_users = _i;
    open_acceptor(allows_all_users);
    HANDLE pipe = connect_and_write();
    PSID owner;
    ACL *rights;
    PSECURITY_DESCRIPTOR descriptor;
    ck_assert_uint_eq(GetSecurityInfo(pipe, SE_KERNEL_OBJECT,
                                      OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION,
                                      &owner, nullptr, &rights, nullptr, &descriptor),
                      ERROR_SUCCESS);
    peer_credentials *own_credentials = credentials_get_self();
    ck_assert(is_sid(owner, credentials_get_user(own_credentials)));
    ck_assert_uint_eq(rights->AceCount, allows_all_users ? 3 : 1);
    ACCESS_ALLOWED_ACE *entry;
    ck_assert(GetAce(rights, 0, (void **)&entry) &&
              is_sid(&entry->SidStart, credentials_get_user(own_credentials)));
    if (allows_all_users) {
        ck_assert(GetAce(rights, 1, (void **)&entry) && is_sid(&entry->SidStart, "S-1-5-32-544"));
        ck_assert(GetAce(rights, 2, (void **)&entry) && is_sid(&entry->SidStart, "S-1-5-11"));
        ck_assert_uint_eq(entry->Mask,
                          (FILE_GENERIC_READ | FILE_GENERIC_WRITE) & ~FILE_CREATE_PIPE_INSTANCE);
    }
    credentials_release(own_credentials);
    LocalFree(descriptor);
    CloseHandle(pipe);
}
END_TEST

START_TEST(data_from_a_client_that_disconnects_before_the_loop_runs_is_received)
{
    open_acceptor(false);
    CloseHandle(connect_and_write());
    RUN_UNTIL(accepted_count == 1 && accepted_clients[0].has_disconnected)
    ck_assert_str_eq(accepted_clients[0].received, "hello");
}
END_TEST

START_TEST(unidentified_clients_block_no_others_and_are_accepted_when_they_write)
{
    open_acceptor(false);
    HANDLE silent_clients[20];
    for (size_t i = 0; i < ARRAYSIZE(silent_clients); i++)
        RUN_UNTIL((silent_clients[i] = connect_without_writing()) != INVALID_HANDLE_VALUE)
    write_hello(silent_clients[15]);
    RUN_UNTIL(accepted_count == 1 && accepted_clients[0].received_size == 5)
    ck_assert_str_eq(accepted_clients[0].received, "hello");
    for (size_t i = 0; i < ARRAYSIZE(silent_clients); i++)
        CloseHandle(silent_clients[i]);
}
END_TEST

static void assert_open_fails(const peer_credentials *credentials, const char *path,
                              const char *expected_message)
{
    int descriptor;
    uint64_t size;
    error_info error;
    ck_assert(!credentials_open_file(credentials, path, &descriptor, &size, &error));
    ck_assert_msg(strstr(error.message, expected_message), "%s", error.message);
}

// Returns credentials of another user, with an identification-level token that has this process's
// groups except `disabled_group`.
static peer_credentials *create_identification_credentials(const char *disabled_group)
{
    HANDLE process_token;
    HANDLE restricted_token;
    SID_AND_ATTRIBUTES group = {0};
    ck_assert(ConvertStringSidToSidA(disabled_group, &group.Sid));
    ck_assert(OpenProcessToken(GetCurrentProcess(), TOKEN_DUPLICATE | TOKEN_QUERY, &process_token));
    ck_assert(CreateRestrictedToken(process_token, 0, 1, &group, 0, nullptr, 0, nullptr,
                                    &restricted_token));
    peer_credentials *credentials = credentials_create("S-1-5-21-1-2-3-1001", false);
    ck_assert(DuplicateToken(restricted_token, SecurityIdentification, &credentials->token));
    LocalFree(group.Sid);
    CloseHandle(restricted_token);
    CloseHandle(process_token);
    return credentials;
}

START_TEST(an_identification_token_opens_only_what_its_user_may_read)
{
    peer_credentials *allowed = create_identification_credentials("IU");
    peer_credentials *denied = create_identification_credentials("AU");
    // Wine stores the access control list of a pipe, but not that of a file.
    SECURITY_ATTRIBUTES rights = {.nLength = sizeof rights};
    ck_assert(ConvertStringSecurityDescriptorToSecurityDescriptorA(
        "O:SYG:SYD:P(A;;FA;;;AU)", SDDL_REVISION_1, &rights.lpSecurityDescriptor, nullptr));
    HANDLE protected_pipe = CreateNamedPipeA("\\\\.\\pipe\\for-signed-in-users", PIPE_ACCESS_DUPLEX,
                                             0, 1, 0, 0, 0, &rights);
    ck_assert(credentials_has_read_access(allowed, protected_pipe));
    ck_assert(!credentials_has_read_access(denied, protected_pipe));

    char program[MAX_PATH];
    GetModuleFileNameA(nullptr, program, MAX_PATH);
    int descriptor;
    uint64_t size;
    error_info error;
    ck_assert_msg(credentials_open_file(allowed, program, &descriptor, &size, &error), "%s",
                  error.message);
    close(descriptor);
    assert_open_fails(allowed, "absent", "is missing, or is not readable");
    credentials_release(allowed);
    credentials_release(denied);
    CloseHandle(protected_pipe);
    LocalFree(rights.lpSecurityDescriptor);
}
END_TEST

static const struct {
    const char *path;
    const char *expected_message;
} FORBIDDEN_PATHS[] = {
    {"\\\\host.invalid\\share\\a.wav", "only local drives"},
    {"//host.invalid/share/a.wav", "only local drives"},
    {"\\\\?\\UNC\\host.invalid\\share\\a.wav", "only local drives"},
    {"\\\\.\\pipe\\acceptor-test", "not a regular file"},
    {"NUL", "not a regular file"},
};

// These credentials have no token, so no file could be opened even if a path passed validation.
START_TEST(another_user_cannot_open_shares_devices_or_pipes)
{
    peer_credentials *credentials = credentials_create("S-1-5-21-1-2-3-1001", false);
    assert_open_fails(credentials, FORBIDDEN_PATHS[_i].path, FORBIDDEN_PATHS[_i].expected_message);
    credentials_release(credentials);
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up_acceptor_fixture, tear_down_acceptor_fixture);
    tcase_add_loop_test(tests, only_the_service_allows_other_users_and_they_cannot_add_instances, 0,
                        2);
    tcase_add_test(tests, data_from_a_client_that_disconnects_before_the_loop_runs_is_received);
    tcase_add_test(tests, unidentified_clients_block_no_others_and_are_accepted_when_they_write);
    tcase_add_test(tests, an_identification_token_opens_only_what_its_user_may_read);
    tcase_add_loop_test(tests, another_user_cannot_open_shares_devices_or_pipes, 0,
                        ARRAYSIZE(FORBIDDEN_PATHS));
}
