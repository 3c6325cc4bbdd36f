// Tests the binary codec against frames written out byte by byte from docs/protocol.md.
#include "tests/unit/suite.h"

#include "protocol/binary.h"
#include "protocol/support/macros.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BYTES(text) {(const uint8_t *)(text), sizeof(text) - 1}
#define U32(low) low "\0\0\0"
#define U64(low) low "\0\0\0\0\0\0\0"
#define ID_ONLY(low) U64(low) "\0"

// A voice.set that moves voice 5 to the position [1, 2, -2].
static const msg_bytes VOICE_SET_FRAME =
    BYTES(U32("\x35") "\x41\0\0\0" U32("\0") U64("\x09") ID_ONLY("\x05") U32("\x14")
              U64("\x40") "\0\0\x80\x3F"
                          "\0\0\0\x40"
                          "\0\0\0\xC0");

static binary_frame make_frame(uint16_t opcode, msg_bytes body)
{
    return (binary_frame){
        .opcode = opcode, .request = 9, .body = body.data, .body_size = body.size};
}

START_TEST(a_frame_has_the_documented_bytes)
{
    msg_command command = {.method = voltex__msg_find_method("voice.set")};
    command.params.voice_set = (msg_voice_set){
        .present = MSG_VOICE_SET_VOICE,
        .voice.id = 5,
        .voice_settings = {.present = MSG_VOICE_SETTINGS_POSITION, .position = {1, 2, -2}}};
    byte_buffer bytes = {0};
    ck_assert(voltex__binary_encode_command(&bytes, &command));
    ck_assert_uint_eq(bytes.size, VOICE_SET_FRAME.size);
    ck_assert_mem_eq(bytes.data, VOICE_SET_FRAME.data, VOICE_SET_FRAME.size);
    voltex__buffer_free(&bytes);
}

START_TEST(a_frame_is_partial_until_its_last_byte)
{
    binary_frame frame;
    error_info error;
    for (size_t size = 0; size < VOICE_SET_FRAME.size; size++)
        ck_assert_int_eq(voltex__binary_parse_frame(VOICE_SET_FRAME.data, size, &frame, &error),
                         BINARY_PARTIAL);
    ck_assert_int_eq(
        voltex__binary_parse_frame(VOICE_SET_FRAME.data, VOICE_SET_FRAME.size + 1, &frame, &error),
        BINARY_COMPLETE);
    ck_assert(frame.size == VOICE_SET_FRAME.size && frame.opcode == OP_VOICE_SET);
}

START_TEST(an_invalid_length_is_rejected_from_its_first_bytes)
{
    binary_frame frame;
    error_info error;
    ck_assert_int_eq(voltex__binary_parse_frame((const uint8_t *)"\x0B\0\0", 4, &frame, &error),
                     BINARY_INVALID);
    ck_assert_str_eq(error.message, "a frame's length is 11; it must be 12 to 16777216");
    ck_assert_int_eq(voltex__binary_parse_frame((const uint8_t *)"\1\0\0\1", 4, &frame, &error),
                     BINARY_INVALID);
    ck_assert_int_eq(error.code, ERROR_CODE_LIMIT);
    ck_assert_int_eq(voltex__binary_parse_frame((const uint8_t *)"\0\0\0\1", 4, &frame, &error),
                     BINARY_PARTIAL);
}

static const struct {
    uint16_t opcode, flags;
    msg_bytes body;
    const char *expected_message;
} INVALID_FRAMES[] = {
    {60000, 0, BYTES(U64("\0")), "no method has the opcode 60000"},
    {OP_ERROR, 0, BYTES(U64("\0")), "no method has the opcode 4"},
    {BINARY_OP_BATCH, 0, BYTES(""), "a batch cannot contain a batch"},
    {OP_SESSION_SYNC, 0, BYTES("\0"), "session.sync: the frame is truncated"},
    {OP_SESSION_SYNC, 0, BYTES(U64("\0") "xy"), "session.sync: 2 bytes follow the last field"},
    {OP_SESSION_SYNC, 0, BYTES(U64("\x80")),
     "session.sync: unknown field; the client may be newer than the daemon"},
    {OP_SESSION_SYNC, 3, BYTES(U64("\0")), "session.sync: give \"at\" or \"after\", not both"},
    {OP_SESSION_SYNC, 8, BYTES(U64("\0")), "session.sync: unknown flags 0x8"},
    {OP_SESSION_SYNC, 1, BYTES("\0\0\0\0\0\0\xF8\x7F" U64("\0")),
     "session.sync: \"at\" is not finite; it must be 0 to 1000000000"},
    {OP_VOICE_GET, 0, BYTES(U64("\0")), "voice.get: \"voice\" is missing"},
    {OP_VOICE_GET, 0, BYTES(U64("\1") ID_ONLY("\0")),
     "voice.get: \"voice\" is null; it needs an id or a name"},
    {OP_VOICE_GET, 0, BYTES(U64("\1") U64("\0") "\2xyz"),
     "voice.get: \"voice\": text must end with its only NUL"},
    {OP_VOICE_GET, 0, BYTES(U64("\1") U64("\0") "\2\0y\0"),
     "voice.get: \"voice\": text must end with its only NUL"},
    {OP_VOICE_GET, 0, BYTES(U64("\1") U64("\0") "\2\xC0\xAF\0"),
     "voice.get: \"voice\" is not valid UTF-8"},
    {OP_SCENE_SET, 0, BYTES(U64("\1") "\0\0\xC0\x7F"),
     "scene.set: \"volume\" is not finite; it must be 0 to 100"},
    {OP_SCENE_SET, 0, BYTES(U64("\2") "\2"), "scene.set: \"mute\" is neither 0 nor 1"},
    {OP_CLIP_LOAD, 0, BYTES(U64("\x11") ID_ONLY("\1") U32("\x63")),
     "clip.load: \"format\" is 99; it must be 0 to 1"},
    {OP_CLIP_APPEND, 0, BYTES(U64("\3") ID_ONLY("\1") "\xFF\xFF\xFF\xFF"),
     "clip.append: \"data\": the frame is truncated"},
};

START_TEST(an_invalid_frame_gets_its_error_message)
{
    binary_frame frame = make_frame(INVALID_FRAMES[_i].opcode, INVALID_FRAMES[_i].body);
    frame.flags = INVALID_FRAMES[_i].flags;
    msg_command command;
    error_info error;
    ck_assert(!voltex__binary_decode_command(&frame, &command, &(msg_arena){0}, &error));
    ck_assert_str_eq(error.message, INVALID_FRAMES[_i].expected_message);
    ck_assert_uint_eq(command.request, 9);
}

START_TEST(a_client_skips_fields_that_a_newer_daemon_adds)
{
    // A voice.state with an unknown last field in its group, and another after the group.
    msg_bytes body = BYTES("\3\0\0\0\0\0\0\x80" ID_ONLY("\x05")
                               U32("\x0F") "\1\0\0\0\0\0\0\x80" U32("\2") "new"
                                                                          "newer");
    binary_frame frame = make_frame(OP_VOICE_STATE, body);
    msg_voice_state state;
    error_info error;
    ck_assert(voltex__binary_decode_reply(&frame, &voltex__msg_voice_state_type, &state,
                                          &(msg_arena){0}, &error));
    ck_assert(state.voice.id == 5 && state.voice_status.present == MSG_VOICE_STATUS_STATE);
    ck_assert_uint_eq(state.voice_status.state, MSG_VOICE_STATE_PAUSED);
}

START_TEST(a_frame_that_is_too_large_appends_nothing)
{
    uint8_t *data = calloc(BINARY_MAX_FRAME, 1);
    msg_command command = {.method = msg_get_method(OP_CLIP_APPEND)};
    command.params.clip_append =
        (msg_clip_append){.present = MSG_CLIP_APPEND_DATA, .data = {data, BINARY_MAX_FRAME}};
    byte_buffer bytes = {0};
    ck_assert(voltex__buffer_append(&bytes, "x", 1) &&
              !voltex__binary_encode_command(&bytes, &command));
    ck_assert_uint_eq(bytes.size, 1);
    voltex__buffer_free(&bytes);
    free(data);
}

static void append_ref(void *user, msg_object_type kind, bool creates, const msg_ref *ref)
{
    char *text = user;
    size_t size = strlen(text);
    snprintf(text + size, 64 - size, "%s%s %d;", creates ? "new " : "",
             voltex__msg_get_object_type_name(kind), (int)ref->id);
}

START_TEST(present_refs_are_visited_including_those_in_groups)
{
    char text[64] = "";
    msg_command play = {.method = msg_get_method(OP_VOICE_PLAY)};
    play.params.voice_play =
        (msg_voice_play){.present = MSG_VOICE_PLAY_ALL_FIELDS, .clip.id = 1, .voice.id = 2};
    msg_command stop = {.method = msg_get_method(OP_VOICE_STOP)};
    stop.params.voice_stop = (msg_voice_stop){
        .voice_choice = {.present = MSG_VOICE_CHOICE_CLIP, .clip.id = 3, .voice.id = 4}};
    voltex__msg_visit_refs(&play, append_ref, text);
    voltex__msg_visit_refs(&stop, append_ref, text);
    ck_assert_str_eq(text, "clip 1;new voice 2;clip 3;");
}

void test_suite(TCase *tests)
{
    tcase_add_test(tests, a_frame_has_the_documented_bytes);
    tcase_add_test(tests, a_frame_is_partial_until_its_last_byte);
    tcase_add_test(tests, an_invalid_length_is_rejected_from_its_first_bytes);
    tcase_add_loop_test(tests, an_invalid_frame_gets_its_error_message, 0,
                        COUNT_OF(INVALID_FRAMES));
    tcase_add_test(tests, a_client_skips_fields_that_a_newer_daemon_adds);
    tcase_add_test(tests, a_frame_that_is_too_large_appends_nothing);
    tcase_add_test(tests, present_refs_are_visited_including_those_in_groups);
}
