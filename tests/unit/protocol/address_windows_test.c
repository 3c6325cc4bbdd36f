#include "tests/unit/suite.h"

#include "protocol/address.h"

#include <string.h>
#include <windows.h>

static char address[ADDRESS_SIZE];
static error_info error;

static void assert_resolves(const char *name, const char *expected)
{
    ck_assert(voltex__address_resolve(name, address, &error));
    ck_assert_str_eq(address, expected);
}

START_TEST(the_name_overrides_the_variable_which_overrides_the_default)
{
    SetEnvironmentVariableW(L"VOLTEX_PIPE", nullptr);
    assert_resolves(nullptr, "\\\\.\\pipe\\voltexaudio");
    SetEnvironmentVariableW(L"VOLTEX_PIPE", L"\x97F3");
    assert_resolves(nullptr, "\\\\.\\pipe\\\xE9\x9F\xB3");
    assert_resolves("game", "\\\\.\\pipe\\game");
    assert_resolves("\\\\.\\PIPE\\game", "\\\\.\\pipe\\game");
}

static const char *const INVALID_NAMES[] = {"\\\\host\\pipe\\x", "//host/pipe/x", "\\\\.\\pipe\\",
                                            "\\\\.\\pipe\\..\\C:\\x", ".."};

START_TEST(only_a_local_pipe_is_accepted)
{
    ck_assert(!voltex__address_resolve(INVALID_NAMES[_i], address, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "is not a pipe on this machine"));
}

START_TEST(a_long_name_is_rejected_rather_than_truncated)
{
    char name[300] = "";
    memset(name, 'a', sizeof name - 1);
    ck_assert(!voltex__address_resolve(name, address, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "too long"));
}

void test_suite(TCase *tests)
{
    tcase_add_test(tests, the_name_overrides_the_variable_which_overrides_the_default);
    tcase_add_loop_test(tests, only_a_local_pipe_is_accepted, 0, ARRAYSIZE(INVALID_NAMES));
    tcase_add_test(tests, a_long_name_is_rejected_rather_than_truncated);
}
