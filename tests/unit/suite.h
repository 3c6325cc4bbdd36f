// The interface between a Check program and main.c.
#ifndef VOLTEX_TESTS_UNIT_SUITE_H
#define VOLTEX_TESTS_UNIT_SUITE_H

#include "protocol/support/random.h"

#include <check.h>

// Adds the program's tests to `tests`. Each test program defines this function.
void test_suite(TCase *tests);

#endif
