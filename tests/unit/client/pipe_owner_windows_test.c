#include "tests/unit/suite.h"

#include "platform/pipe_owner_windows.h"

#include <sddl.h>

#define THIS_USER "S-1-5-21-1-2-3-1001"

static const struct {
    const char *sid;
    bool is_trusted;
} owners[] = {
    {THIS_USER, true},
    {"S-1-5-18", true},           // SYSTEM
    {"S-1-5-19", true},           // LocalService
    {"S-1-5-32-544", true},       // Administrators
    {"S-1-5-80-1-2-3-4-5", true}, // a service
    {"S-1-5-21-1-2-3-1002", false},
    {"S-1-5-32-545", false}, // Users
    {"S-1-1-0", false},      // Everyone
    {"S-1-12-80-1-2-3-4-5", false},
};

START_TEST(only_this_user_and_the_system_may_own_the_pipe)
{
    PSID user = nullptr;
    PSID owner = nullptr;
    ck_assert(ConvertStringSidToSidA(THIS_USER, &user));
    ck_assert(ConvertStringSidToSidA(owners[_i].sid, &owner));
    ck_assert_int_eq(voltex__pipe_owner_is_trusted(owner, user), owners[_i].is_trusted);
    LocalFree(user);
    LocalFree(owner);
}

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, only_this_user_and_the_system_may_own_the_pipe, 0,
                        ARRAYSIZE(owners));
}
