// The entry point of every Check program.
#include "tests/unit/suite.h"

#include <stdlib.h>

static constexpr double TIMEOUT_SECONDS = 120;

int main([[maybe_unused]] int argc, char **argv)
{
    Suite *suite = suite_create(argv[0]);
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    test_suite(tests);
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    int failure_count = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failure_count ? EXIT_FAILURE : EXIT_SUCCESS;
}
