#include "spatial/propagation.h"
#include "tests/unit/suite.h"

#define CHECK_NEAR(value, expected) ck_assert_float_eq_tol(value, expected, 1e-4F)

static float compute_doppler(float source_approach_speed, float listener_approach_speed,
                             float level)
{
    return doppler_compute_factor((vec3){9, 0, 0}, (vec3){-source_approach_speed, 5, 0},
                                  (vec3){listener_approach_speed, 0, 7}, 343, level);
}

START_TEST(doppler_follows_the_formula_within_bounds)
{
    CHECK_NEAR(compute_doppler(30, 10, 1), 353.0F / 313);
    CHECK_NEAR(compute_doppler(-30, -10, 2), 323.0F / 403);
    CHECK_NEAR(compute_doppler(300, 10, 0), 1);
    CHECK_NEAR(compute_doppler(343, 0, 1), DOPPLER_MAX_FACTOR);
    CHECK_NEAR(compute_doppler(9999, 0, 1), DOPPLER_MAX_FACTOR);
    CHECK_NEAR(compute_doppler(0, -9999, 1), DOPPLER_MIN_FACTOR);
}
END_TEST

START_TEST(cone_gain_is_linear_in_angle)
{
    const cone shape = {60, 120, 0.2F};
    const vec3 facing = {0, 0, 2};
    CHECK_NEAR(cone_compute_gain(&shape, facing, (vec3){1, 0, 3}), 1);
    CHECK_NEAR(cone_compute_gain(&shape, facing, (vec3){3, 0, 3}), 0.6F);
    CHECK_NEAR(cone_compute_gain(&shape, facing, (vec3){0, 0, -3}), 0.2F);
    CHECK_NEAR(cone_compute_gain(&shape, facing, (vec3){0, 0, 0}), 1);
}
END_TEST

START_TEST(level_falls_with_distance)
{
    CHECK_NEAR(rolloff_compute_inverse(0.5F, 1, 51), 1);
    CHECK_NEAR(rolloff_compute_inverse(10, 1, 51), 0.1F);
    CHECK_NEAR(rolloff_compute_inverse(50, 1, 51), 0.2F / 50);
    CHECK_NEAR(rolloff_compute_linear(11, 1, 51), 0.8F);
    CHECK_NEAR(rolloff_compute_linear(60, 1, 51), 0);
    const rolloff_point curve[] = {{2, 1}, {4, 0.5F}, {4, 0.4F}, {8, 0.2F}};
    CHECK_NEAR(rolloff_compute_curve(0, curve, 4), 1);
    CHECK_NEAR(rolloff_compute_curve(6, curve, 4), 0.3F);
    CHECK_NEAR(rolloff_compute_curve(9, curve, 4), 0.2F);
    ck_assert_float_eq_tol(20 * log10f(air_compute_gain_hf(100, 1)), -4.4F, 0.1F);
}
END_TEST

START_TEST(a_zone_fades_outside_its_shape)
{
    zone shape = {
        rigid_transform_make((vec3){10, 0, 0}, (float[]){0, 1, 0, 1}), false, {1, 1, 5}, 2};
    CHECK_NEAR(zone_compute_weight(&shape, (vec3){14, 0, 0}), 1);
    CHECK_NEAR(zone_compute_weight(&shape, (vec3){10, 0, 2}), 0.5F);
    shape.is_sphere = true;
    CHECK_NEAR(zone_compute_weight(&shape, (vec3){14, 0, 0}), 0);
    CHECK_NEAR(zone_compute_weight(&shape, (vec3){12, 0, 0}), 0.5F);
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_test(tests, doppler_follows_the_formula_within_bounds);
    tcase_add_test(tests, cone_gain_is_linear_in_angle);
    tcase_add_test(tests, level_falls_with_distance);
    tcase_add_test(tests, a_zone_fades_outside_its_shape);
}
