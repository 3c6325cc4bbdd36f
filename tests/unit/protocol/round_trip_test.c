// Encodes and decodes random values of every message in the schema, with both codecs.
#include "tests/unit/suite.h"

#include "protocol/binary.h"
#include "protocol/json/json.h"
#include "protocol/json/json_document.h"
#include "protocol/json/json_record.h"
#include "protocol/reflect.h"
#include "protocol/support/macros.h"
#include "protocol/validate.h"
#include "tests/unit/protocol/message_generator.h"

#include <stdlib.h>

static constexpr int ROUND_COUNT = 60;

static uint64_t seed;
static msg_arena arena;

static uint32_t generate_index(void *state, uint32_t limit)
{
    return random_below(state, limit);
}

static uint64_t generate_field_mask(void *state, const msg_type *type)
{
    return random_next(state) & type->known_mask;
}

static double generate_number(void *state, const msg_field *field)
{
    double min_value = MAX(field->min, -1e12);
    double max_value = MIN(field->max, 1e12);
    uint32_t choice = random_below(state, 8);
    if (choice < 2)
        return choice ? min_value : max_value;
    return min_value + (max_value - min_value) * (double)(random_next(state) >> 11U) * 0x1p-53;
}

static const char *generate_text(void *state, const msg_field *field)
{
    static const char *const FRAGMENTS[] = {"a",    "Z",  " ", "\"", "\\", "\n",
                                            "\x01", "%s", "é", "音", "🎵"};
    uint32_t count = (field->field_type != MSG_FIELD_TEXT) + random_below(state, 12);
    char *text = voltex__msg_arena_alloc(&arena, count + 1, 4);
    size_t size = 0;
    for (uint32_t i = 0; i < count; i++) {
        const char *fragment = FRAGMENTS[random_below(state, COUNT_OF(FRAGMENTS))];
        for (; *fragment; fragment++)
            text[size++] = *fragment;
    }
    text[size] = '\0';
    return text;
}

static msg_bytes generate_random_bytes(uint64_t *state)
{
    size_t size = random_below(state, 200);
    uint8_t *data = voltex__msg_arena_alloc(&arena, size, 1);
    for (size_t i = 0; i < size; i++)
        data[i] = (uint8_t)random_next(state);
    return (msg_bytes){data, size};
}

static msg_bytes generate_bytes(void *state, const msg_field *field)
{
    return field->is_json_object ? (msg_bytes){(const uint8_t *)"{\"a\":[1]}", 9}
                                 : generate_random_bytes(state);
}

static msg_ref generate_ref(void *state, const msg_field *field)
{
    return random_below(state, 2) ? (msg_ref){.name = generate_text(state, field)}
                                  : (msg_ref){.id = random_next(state) >> 11U | 1U};
}

static const message_generator RANDOM_GENERATOR = {.user = &seed,
                                                   .arena = &arena,
                                                   .max_list_length = 4,
                                                   .generate_index = generate_index,
                                                   .generate_field_mask = generate_field_mask,
                                                   .generate_number = generate_number,
                                                   .generate_text = generate_text,
                                                   .generate_bytes = generate_bytes,
                                                   .generate_ref = generate_ref};

static void assert_same_record(const msg_type *type, const void *expected, const void *actual);

static void assert_same_value(const msg_field *field, const void *expected, const void *actual)
{
    if (field->record_type) {
        assert_same_record(field->record_type, expected, actual);
    } else if (field->field_type == MSG_FIELD_REF) {
        ck_assert(((const msg_ref *)expected)->id == ((const msg_ref *)actual)->id);
        ck_assert_pstr_eq(((const msg_ref *)expected)->name, ((const msg_ref *)actual)->name);
    } else if (field->field_type == MSG_FIELD_BYTES) {
        const msg_bytes *expected_bytes = expected;
        const msg_bytes *actual_bytes = actual;
        ck_assert(expected_bytes->size == actual_bytes->size &&
                  (expected_bytes->size == 0 ||
                   memcmp(expected_bytes->data, actual_bytes->data, expected_bytes->size) == 0));
    } else if (field->field_type == MSG_FIELD_TEXT || field->field_type == MSG_FIELD_NAME) {
        ck_assert_pstr_eq(*(const char *const *)expected, *(const char *const *)actual);
    } else if (memcmp(expected, actual, field->size) != 0) {
        ck_abort_msg("\"%s\" differs", field->name);
    }
}

// Absent fields are compared too, which checks that the decoders apply the defaults.
static void assert_same_record(const msg_type *type, const void *expected, const void *actual)
{
    ck_assert(reflect_get_present_fields(type, expected) ==
              reflect_get_present_fields(type, actual));
    for (size_t index = 0; index < type->field_count; index++) {
        const msg_field *field = &type->fields[index];
        msg_list expected_values = reflect_get_values(expected, field);
        msg_list actual_values = reflect_get_values(actual, field);
        if (expected_values.count != actual_values.count)
            ck_abort_msg("the length of \"%s\" differs", field->name);
        for (size_t i = 0; i < expected_values.count; i++)
            assert_same_value(field, reflect_get_item(expected_values, field, i),
                              reflect_get_item(actual_values, field, i));
    }
}

static binary_frame parse_complete_frame(const byte_buffer *bytes)
{
    binary_frame frame;
    error_info error;
    ck_assert_int_eq(voltex__binary_parse_frame(bytes->data, bytes->size, &frame, &error),
                     BINARY_COMPLETE);
    ck_assert_uint_eq(frame.size, bytes->size);
    return frame;
}

static msg_command generate_command(const msg_method *method)
{
    msg_command command = {.method = method, .request = (uint32_t)random_next(&seed)};
    command.timing = (msg_timing)random_below(&seed, 3);
    command.time = command.timing == MSG_NOW ? 0 : random_between(&seed, 0, 1e6F);
    message_generator_fill(&RANDOM_GENERATOR, method->params, &command.params);
    return command;
}

static void assert_command_round_trips(const msg_method *method)
{
    msg_command sent = generate_command(method);
    msg_command decoded;
    error_info error = {0};
    byte_buffer bytes = {0};
    ck_assert(voltex__binary_encode_command(&bytes, &sent));
    binary_frame frame = parse_complete_frame(&bytes);
    ck_assert_msg(voltex__binary_decode_command(&frame, &decoded, &arena, &error), "%s",
                  error.message);
    ck_assert(decoded.method == method && decoded.request == sent.request);
    ck_assert(decoded.timing == sent.timing && decoded.time == sent.time);
    assert_same_record(method->params, &sent.params, &decoded.params);

    bytes.size = 0;
    ck_assert(json_encode_notification(&bytes, method, &sent.params));
    ck_assert_ptr_null(memchr(bytes.data, '\n', bytes.size));
    json_line *line = json_parse((const char *)bytes.data, bytes.size, &error);
    const char *id = nullptr;
    ck_assert_msg(line && json_decode_next_command(line, &decoded, &id, &error), "%s",
                  error.message);
    ck_assert(decoded.method == method && !id && !json_has_next(line));
    assert_same_record(method->params, &sent.params, &decoded.params);
    json_free(line);
    voltex__buffer_free(&bytes);
}

static void assert_reply_round_trips(const msg_method *method)
{
    bool is_result = !method->is_notification;
    const msg_type *type = is_result ? method->result : method->params;
    union msg_any sent;
    union msg_any decoded;
    error_info error = {0};
    byte_buffer bytes = {0};
    message_generator_fill(&RANDOM_GENERATOR, type, &sent);
    ck_assert(is_result ? voltex__binary_encode_result(&bytes, 7, method, &sent)
                        : voltex__binary_encode_notification(&bytes, method, &sent));
    binary_frame frame = parse_complete_frame(&bytes);
    ck_assert(frame.opcode == method->opcode && frame.request == (is_result ? 7 : 0));
    ck_assert_msg(voltex__binary_decode_reply(&frame, type, &decoded, &arena, &error), "%s",
                  error.message);
    assert_same_record(type, &sent, &decoded);

    bytes.size = 0;
    ck_assert(is_result ? json_encode_result(&bytes, "7", method, &sent)
                        : json_encode_notification(&bytes, method, &sent));
    cJSON *root = json_document_parse((const char *)bytes.data, bytes.size, &error);
    const cJSON *body = cJSON_GetObjectItem(root, is_result ? "result" : "params");
    ck_assert_msg(body && json_decode_record(body, type, &decoded, &arena, &error), "%s",
                  error.message);
    assert_same_record(type, &sent, &decoded);
    cJSON_Delete(root);
    voltex__buffer_free(&bytes);
}

START_TEST(every_message_round_trips_through_both_codecs)
{
    const msg_method *method = &voltex__msg_methods[_i];
    ck_assert(voltex__msg_find_method(method->name) == method &&
              msg_get_method(method->opcode) == method);
    seed = method->opcode;
    for (int round = 0; round < ROUND_COUNT; round++) {
        if (!method->is_notification)
            assert_command_round_trips(method);
        if (method->is_notification || method->result)
            assert_reply_round_trips(method);
    }
    voltex__msg_arena_free(&arena);
}

// The copy has no spare capacity, so that a sanitizer detects any read past its end.
static uint8_t *copy_to_exact_size(const uint8_t *data, size_t size)
{
    uint8_t *copy = malloc(size ? size : 1);
    memcpy(copy, data, size);
    return copy;
}

static bool try_decode_binary(binary_frame frame)
{
    uint8_t *body = copy_to_exact_size(frame.body, frame.body_size);
    frame.body = body;
    msg_command command;
    error_info error = {0};
    bool ok = voltex__binary_decode_command(&frame, &command, &arena, &error);
    if (ok ? !voltex__validate_record(command.method->params, &command.params, &error)
           : !error.message[0])
        ck_abort_msg("a frame gave an invalid command, or failed with no message");
    free(body);
    return ok;
}

static bool try_decode_json(const uint8_t *data, size_t size)
{
    uint8_t *text = copy_to_exact_size(data, size);
    error_info error = {0};
    json_line *line = json_parse((const char *)text, size, &error);
    free(text);
    msg_command command;
    const char *id = nullptr;
    bool ok = line && json_decode_next_command(line, &command, &id, &error);
    if (ok ? !voltex__validate_record(command.method->params, &command.params, &error)
           : !error.message[0])
        ck_abort_msg("a line gave an invalid command, or failed with no message");
    json_free(line);
    return ok;
}

static void assert_corruption_is_handled(const msg_method *method)
{
    msg_command command = generate_command(method);
    byte_buffer bytes = {0};
    byte_buffer text = {0};
    ck_assert(voltex__binary_encode_command(&bytes, &command));
    ck_assert(json_encode_notification(&text, method, &command.params));
    binary_frame frame = parse_complete_frame(&bytes);
    bool is_any_accepted = false;
    for (binary_frame truncated = frame; truncated.body_size-- > 0;)
        is_any_accepted |= try_decode_binary(truncated);
    for (size_t size = 0; size < text.size; size++)
        is_any_accepted |= try_decode_json(text.data, size);
    ck_assert(!is_any_accepted && text.size > 0 && frame.body_size > 0);

    for (int mutation = 0; mutation < 20; mutation++) {
        size_t offset = sizeof(binary_header) + random_below(&seed, (uint32_t)frame.body_size);
        bytes.data[offset] = (uint8_t)random_next(&seed);
        text.data[random_below(&seed, (uint32_t)text.size)] = (uint8_t)random_below(&seed, 130);
        try_decode_binary(frame);
        try_decode_json(text.data, text.size);
    }
    voltex__buffer_free(&bytes);
    voltex__buffer_free(&text);
    voltex__msg_arena_reset(&arena);
}

START_TEST(truncated_messages_are_rejected_and_corrupt_ones_are_valid_or_get_an_error)
{
    const msg_method *method = &voltex__msg_methods[_i];
    seed = 99 + method->opcode;
    for (int round = 0; !method->is_notification && round < ROUND_COUNT / 2; round++)
        assert_corruption_is_handled(method);
    voltex__msg_arena_free(&arena);
}

START_TEST(random_bytes_are_valid_or_get_an_error)
{
    seed = 5;
    for (int round = 0; round < 20000; round++) {
        msg_bytes random_input = generate_random_bytes(&seed);
        try_decode_binary((binary_frame){.opcode = random_below(&seed, MSG_OPCODE_LIMIT + 2),
                                         .flags = round % 2 ? 0 : random_below(&seed, 5),
                                         .body = random_input.data,
                                         .body_size = random_input.size});
        if (try_decode_json(random_input.data, random_input.size))
            ck_abort_msg("random bytes were decoded as a request");
        voltex__msg_arena_reset(&arena);
    }
    voltex__msg_arena_free(&arena);
}

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, every_message_round_trips_through_both_codecs, 0, MSG_METHOD_COUNT);
    tcase_add_loop_test(tests,
                        truncated_messages_are_rejected_and_corrupt_ones_are_valid_or_get_an_error,
                        0, MSG_METHOD_COUNT);
    tcase_add_test(tests, random_bytes_are_valid_or_get_an_error);
}
