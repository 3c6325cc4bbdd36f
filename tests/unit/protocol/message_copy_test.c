#include "tests/unit/suite.h"

#include "protocol/message_copy.h"

#include <string.h>

START_TEST(a_copy_owns_its_strings_and_bytes)
{
    char name[] = "clip";
    char source[] = "a.wav";
    uint8_t data[] = {1, 2, 3};
    msg_command command = {.method = msg_get_method(OP_CLIP_APPEND),
                           .request = 7,
                           .params.clip_append = {.present = MSG_CLIP_APPEND_ALL_FIELDS,
                                                  .clip.name = name,
                                                  .data = {data, sizeof data},
                                                  .source = source}};
    msg_arena arena = {0};
    const msg_command *copy = voltex__msg_copy_command(&command, &arena);
    name[0] = source[0] = 'x';
    data[0] = 0;
    ck_assert_uint_eq(copy->request, 7);
    ck_assert_str_eq(copy->params.clip_append.clip.name, "clip");
    ck_assert_str_eq(copy->params.clip_append.source, "a.wav");
    ck_assert_uint_eq(copy->params.clip_append.data.size, 3);
    ck_assert_mem_eq(copy->params.clip_append.data.data, "\1\2\3", 3);
    voltex__msg_arena_free(&arena);
}

START_TEST(a_copy_owns_the_records_in_its_lists)
{
    char name[] = "speakers";
    msg_device device = {.present = MSG_DEVICE_NAME, .name = name};
    msg_device_list_result list = {.present = MSG_DEVICE_LIST_RESULT_DEVICES,
                                   .devices = {&device, 1}};
    msg_arena arena = {0};
    ck_assert(voltex__msg_copy_record_data(&voltex__msg_device_list_result_type, &list, &arena));
    ck_assert_ptr_eq(device.name, name);
    name[0] = 'x';
    ck_assert_str_eq(list.devices.items[0].name, "speakers");
    voltex__msg_arena_free(&arena);
}

START_TEST(a_failed_allocation_leaves_the_field_unchanged)
{
    static const uint8_t data[1];
    msg_clip_append append = {.present = MSG_CLIP_APPEND_DATA, .data = {data, SIZE_MAX}};
    msg_arena arena = {0};
    ck_assert(!voltex__msg_copy_record_data(&voltex__msg_clip_append_type, &append, &arena));
    ck_assert_ptr_eq(append.data.data, data);
    voltex__msg_arena_free(&arena);
}

void test_suite(TCase *tests)
{
    tcase_add_test(tests, a_copy_owns_its_strings_and_bytes);
    tcase_add_test(tests, a_copy_owns_the_records_in_its_lists);
    tcase_add_test(tests, a_failed_allocation_leaves_the_field_unchanged);
}
