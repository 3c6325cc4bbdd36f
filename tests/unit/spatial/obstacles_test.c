#include "spatial/obstacles.h"
#include "tests/unit/suite.h"

#include <string.h>

#define CHECK_NEAR(value, expected) ck_assert_float_eq_tol(value, expected, 1e-3F)

static const float cube_vertices[] = {-1, -1, -1, 1, -1, -1, -1, 1, -1, 1, 1, -1,
                                      -1, -1, 1,  1, -1, 1,  -1, 1, 1,  1, 1, 1};
static const uint32_t cube_indices[] = {0, 1, 2, 1, 2, 3, 4, 5, 6, 5, 6, 7, 0, 1, 4, 1, 4, 5,
                                        2, 3, 6, 3, 6, 7, 0, 2, 4, 2, 4, 6, 1, 3, 5, 3, 5, 7};
static error_info error;

static occlusion_result query_single_obstacle(obstacle_instance obstacle, vec3 listener,
                                              vec3 source)
{
    obstacle_set *set = obstacle_set_create(&obstacle, 1, nullptr, &error);
    occlusion_result result = obstacle_set_query(set, listener, source, 0.5F);
    obstacle_set_destroy(set);
    return result;
}

static vec3 make_random_point(uint64_t *seed, float max_coordinate)
{
    float x = random_between(seed, -max_coordinate, max_coordinate);
    float y = random_between(seed, -max_coordinate, max_coordinate);
    return (vec3){x, y, random_between(seed, -max_coordinate, max_coordinate)};
}

START_TEST(each_shape_counts_once_and_has_a_soft_edge)
{
    triangle_mesh *cube = mesh_create(cube_vertices, 8, cube_indices, 12, &error);
    obstacle_instance obstacle = {(obstacle_shape)_i,
                                  0.25F,
                                  rigid_transform_make_translation((vec3){0, 0, 0}),
                                  {1, 1, 1},
                                  cube};
    occlusion_result behind = query_single_obstacle(obstacle, (vec3){0, 0, 5}, (vec3){0, 0, -5});
    CHECK_NEAR(behind.direct, 0.25F);
    CHECK_NEAR(behind.occlusion, 0);
    CHECK_NEAR(behind.obstruction, 0.75F);
    occlusion_result inside = query_single_obstacle(obstacle, (vec3){0, 0, 5}, (vec3){0, 0, 0});
    CHECK_NEAR(inside.occlusion, 0.75F);
    CHECK_NEAR(inside.obstruction, 0);
    CHECK_NEAR(query_single_obstacle(obstacle, (vec3){0, 0, 0.5F}, (vec3){0, 0, -0.5F}).direct, 1);
    CHECK_NEAR(query_single_obstacle(obstacle, (vec3){0, 0, 5}, (vec3){0, 0, 1}).direct, 1);
    float previous_gain = 0.25F;
    for (int step = 0; step < 500; step++) {
        float direct =
            query_single_obstacle(obstacle, (vec3){0, 0, 5}, (vec3){(float)step / 100, 0, -5})
                .direct;
        ck_assert(direct > previous_gain - 1e-5F && direct < previous_gain + 0.02F);
        previous_gain = direct;
    }
    ck_assert_float_eq(previous_gain, 1);
    mesh_destroy(cube);
}
END_TEST

START_TEST(a_rotated_mesh_is_watertight_and_occludes_like_a_box)
{
    triangle_mesh *cube = mesh_create(cube_vertices, 8, cube_indices, 12, &error);
    rigid_transform transform = rigid_transform_make((vec3){0, 0, 0}, (float[]){1, 2, 3, 4});
    obstacle_instance box = {OBSTACLE_BOX, 0, transform, {1, 1, 1}, nullptr};
    obstacle_instance mesh = {OBSTACLE_MESH, 0, transform, {0, 0, 0}, cube};
    uint64_t seed = 1;
    for (int iteration = 0; iteration < 3000; iteration++) {
        vec3 a = make_random_point(&seed, 3);
        vec3 b = make_random_point(&seed, 3);
        CHECK_NEAR(query_single_obstacle(mesh, a, b).direct,
                   query_single_obstacle(box, a, b).direct);
        vec3 on_edge =
            vec3_add(transform.axes[0], vec3_scale(transform.axes[1], iteration % 2 ? 1 : 0));
        on_edge = vec3_add(on_edge, vec3_scale(transform.axes[2], iteration % 2 ? a.x / 3 : 0));
        CHECK_NEAR(query_single_obstacle(mesh, (vec3){0, 0, 0}, vec3_scale(on_edge, 4 + b.x / 2))
                       .occlusion,
                   1);
    }
    mesh_destroy(cube);
}
END_TEST

START_TEST(a_set_is_the_product_of_its_obstacles_as_they_move)
{
    static obstacle_instance obstacles[200];
    uint64_t seed = 1;
    obstacle_set *set = nullptr;
    for (int iteration = 0; iteration < 100; iteration++) {
        vec3 a = make_random_point(&seed, 20);
        vec3 b = make_random_point(&seed, 20);
        float expected = 1;
        for (size_t i = 0; i < 200; i++) {
            vec3 position = vec3_add(obstacles[i].transform.position,
                                     make_random_point(&seed, iteration ? 0.5F : 20));
            obstacles[i] = (obstacle_instance){
                i % 2 ? OBSTACLE_BOX : OBSTACLE_SPHERE,
                0.7F,
                rigid_transform_make(position, (float[]){position.x, position.y, position.z, 1}),
                {2, 1, 3},
                nullptr};
            expected *= query_single_obstacle(obstacles[i], a, b).direct;
        }
        obstacle_set *next = obstacle_set_create(obstacles, 200, set, &error);
        obstacle_set_destroy(set);
        set = next;
        CHECK_NEAR(obstacle_set_query(set, a, b, 0.5F).direct, expected);
    }
    obstacle_set_destroy(set);
}
END_TEST

START_TEST(invalid_meshes_are_rejected)
{
    ck_assert_ptr_null(mesh_create(cube_vertices, 7, cube_indices, 12, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "uses vertex 7"));
    ck_assert_ptr_null(mesh_create((float[]){0, NAN, 0}, 1, cube_indices, 0, &error));
}
END_TEST

START_TEST(degenerate_and_coincident_triangles_are_handled)
{
    static uint32_t indices[3 * 50000];
    uint32_t has_area = _i;
    for (uint32_t i = 0; i < 3 * 50000; i++)
        indices[i] = i % 3 * has_area;
    triangle_mesh *mesh = mesh_create(cube_vertices, 8, indices, 50000, &error);
    obstacle_instance obstacle = {
        OBSTACLE_MESH, 0, rigid_transform_make_translation((vec3){0, 0, 0}), {0, 0, 0}, mesh};
    CHECK_NEAR(query_single_obstacle(obstacle, (vec3){0, -0.5F, 5}, (vec3){0, -0.5F, -5}).direct,
               !has_area);
    CHECK_NEAR(query_single_obstacle(obstacle, (vec3){1, 1, 5}, (vec3){1, 1, -5}).direct, 1);
    mesh_destroy(mesh);
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, each_shape_counts_once_and_has_a_soft_edge, 0, 3);
    tcase_add_test(tests, a_rotated_mesh_is_watertight_and_occludes_like_a_box);
    tcase_add_test(tests, a_set_is_the_product_of_its_obstacles_as_they_move);
    tcase_add_test(tests, invalid_meshes_are_rejected);
    tcase_add_loop_test(tests, degenerate_and_coincident_triangles_are_handled, 0, 2);
}
