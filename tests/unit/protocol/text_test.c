#include "tests/unit/suite.h"

#include "protocol/support/macros.h"
#include "protocol/support/text.h"

#include <string.h>

static const struct {
    const char *text;
    size_t capacity;
    const char *expected;
    size_t expected_length;
} ESCAPE_CASES[] = {
    {"", 64, "", 0},
    {" ~\\\"", 64, " ~\\\"", 4},
    {"\x1F\x7F", 64, "\\u001f\\u007f", 12},
    {"\xC2\x9F\xC2\xA0", 64, "\\u009f\xC2\xA0", 8},
    {"\xE2\x80\xA7\xE2\x80\xA8\xE2\x80\xAF", 64, "\xE2\x80\xA7\\u2028\xE2\x80\xAF", 12},
    {"\xE2\x80\x8D\xF0\x9F\x94\x8A", 64, "\xE2\x80\x8D\xF0\x9F\x94\x8A", 7},
    {"\x9B!\xE2\x80", 64, "\\u009b!\\u00e2\\u0080", 19},
    {"\xC0\x9B", 64, "\\u00c0\\u009b", 12},
    {"abc", 4, "abc", 3},
    {"abc", 3, "ab", 3},
    {"a\xC3\xA9", 3, "a", 3},
    {"\n", 1, "", 6},
};

START_TEST(text_is_escaped_and_truncated_to_the_capacity)
{
    char output[65];
    memset(output, '#', sizeof output);
    size_t length = voltex__text_escape(output, ESCAPE_CASES[_i].capacity, ESCAPE_CASES[_i].text);
    ck_assert_uint_eq(length, ESCAPE_CASES[_i].expected_length);
    ck_assert_str_eq(output, ESCAPE_CASES[_i].expected);
    ck_assert_int_eq(output[ESCAPE_CASES[_i].capacity], '#');
    ck_assert_uint_eq(voltex__text_escape(nullptr, 0, ESCAPE_CASES[_i].text), length);
}

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, text_is_escaped_and_truncated_to_the_capacity, 0,
                        COUNT_OF(ESCAPE_CASES));
}
