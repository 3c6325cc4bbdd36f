#include "tests/unit/suite.h"

#include "protocol/address.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void assert_resolves(const char *name, const char *expected)
{
    char address[ADDRESS_SIZE];
    error_info error;
    ck_assert(voltex__address_resolve(name, address, &error));
    ck_assert_str_eq(address, expected);
}

START_TEST(the_name_overrides_the_variable_which_overrides_the_default)
{
    char default_address[64];
    snprintf(default_address, sizeof default_address, "/tmp/voltex-%lu/voltexaudio.sock",
             (unsigned long)getuid());
    setenv("VOLTEX_PIPE", "", 1);
    unsetenv("XDG_RUNTIME_DIR");
    assert_resolves(nullptr, default_address);
    setenv("XDG_RUNTIME_DIR", "/run/mine", 1);
    assert_resolves(nullptr, "/run/mine/voltexaudio.sock");
    setenv("VOLTEX_PIPE", "/inherited", 1);
    assert_resolves(nullptr, "/inherited");
    assert_resolves("given.sock", "given.sock");
}

START_TEST(a_long_path_is_rejected_rather_than_truncated)
{
    char name[2 * ADDRESS_SIZE] = "";
    char address[ADDRESS_SIZE];
    error_info error;
    memset(name, 'a', sizeof name - 1);
    ck_assert(!voltex__address_resolve(name, address, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "too long (2047 bytes"));
}

void test_suite(TCase *tests)
{
    tcase_add_test(tests, the_name_overrides_the_variable_which_overrides_the_default);
    tcase_add_test(tests, a_long_path_is_rejected_rather_than_truncated);
}
