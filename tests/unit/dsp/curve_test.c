#include "dsp/curve.h"
#include "protocol/support/macros.h"
#include "tests/unit/suite.h"

#include <math.h>

// The member order and the extra member exercise the view's offsets and point size.
typedef struct test_point {
    uint64_t unused;
    float y;
    float x;
} test_point;

static const test_point points[] = {
    {.x = 2, .y = 1}, {.x = 4, .y = 0.5F}, {.x = 4, .y = 3}, {.x = 8, .y = -1}};

static const struct {
    size_t point_count;
    float input;
    float expected;
} cases[] = {
    {4, -INFINITY, 1}, {4, 2, 1},   {4, 3, 0.75F}, {4, 4, 3}, {4, 5, 2},
    {4, 8, -1},        {4, 99, -1}, {4, NAN, 1},   {1, 0, 1}, {1, 9, 1},
};

START_TEST(output_is_linear_between_points_and_constant_outside)
{
    curve_view view = CURVE_VIEW(test_point, x, y, points, cases[_i].point_count);
    ck_assert_float_eq(curve_interpolate(view, cases[_i].input), cases[_i].expected);
}

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, output_is_linear_between_points_and_constant_outside, 0,
                        COUNT_OF(cases));
}
