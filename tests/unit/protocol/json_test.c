// In these tests ' represents ", both in the input and in the expected text.
#include "tests/unit/suite.h"

#include "protocol/json/json.h"
#include "protocol/json/json_document.h"
#include "protocol/support/macros.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CALL(method, fields) "{'method':'" method "','params':{" fields "}}"
#define PLAY(fields) CALL("voice.play", "'clip':'c'," fields)
#define LOAD(fields) CALL("clip.load", "'clip':'c'," fields)

static msg_command command;
static const char *id;
static error_info error;

static char *replace_character(char *text, char from, char to)
{
    for (char *cursor = text; (cursor = strchr(cursor, from)) != nullptr;)
        *cursor = to;
    return text;
}

static json_line *parse_line(const char *text)
{
    char *copy = replace_character(strdup(text), '\'', '"');
    json_line *line = json_parse(copy, strlen(copy), &error);
    free(copy);
    return line;
}

static json_line *decode_valid_line(const char *text)
{
    json_line *line = parse_line(text);
    ck_assert_msg(line && json_decode_next_command(line, &command, &id, &error), "%s",
                  error.message);
    return line;
}

static const struct {
    const char *text;
    error_code expected_code;
    const char *expected_message;
} INVALID_LINES[] = {
    {"{'method':play}", ERROR_CODE_PARSE, "invalid JSON at column 11: a syntax error"},
    {"['\xC3\xA9',\n ?]", ERROR_CODE_PARSE, "invalid JSON at line 2, column 2: a syntax error"},
    {"{'id':[1,]}", ERROR_CODE_PARSE, "invalid JSON at column 9: a trailing comma"},
    {"{'a/':1 // b", ERROR_CODE_PARSE, "invalid JSON at column 9: JSON has no comments"},
    {"{'id':NaN}", ERROR_CODE_PARSE, "invalid JSON at column 7: numbers must be finite"},
    {"[{'method':'voice.stop'},]", ERROR_CODE_PARSE, "invalid JSON at column 25: a trailing comma"},
    {"{'id':1", ERROR_CODE_PARSE, "invalid JSON at column 7: a bracket is not closed"},
    {"{'id':'1}", ERROR_CODE_PARSE, "invalid JSON at column 7: this string has no closing quote"},
    {"{} {}", ERROR_CODE_PARSE, "invalid JSON at column 4: more text follows the value"},
    {"{}\r{}", ERROR_CODE_PARSE,
     "invalid JSON at column 4: a line ends with CR alone; lines must end with LF or CRLF"},
    {"```json", ERROR_CODE_PARSE,
     "invalid JSON at column 1: a Markdown code fence is not JSON; remove it"},
    {"\xFF\xFE{", ERROR_CODE_PARSE, "the text is UTF-16; it must be UTF-8"},
    {"'caf\xE9'", ERROR_CODE_PARSE, "invalid JSON at column 5: the text is not valid UTF-8"},
    {"'\xED\xA0\x80'", ERROR_CODE_PARSE, "invalid JSON at column 2: the text is not valid UTF-8"},
    {"'a\\u0000b'", ERROR_CODE_PARSE, "invalid JSON at column 3: a string cannot contain \\u0000"},
    {"'C:\\users\\x'", ERROR_CODE_PARSE,
     "invalid JSON at column 4: unknown escape; write a backslash as \\\\"},
    {"[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[", ERROR_CODE_LIMIT, "the JSON nests more than 32 deep"},
    {"[]", ERROR_CODE_REQUEST, "the batch is empty"},
    {"7", ERROR_CODE_REQUEST, "a request must be an object with a 'method'"},
    {"{}", ERROR_CODE_REQUEST, "a request needs a 'method', as a string"},
    {"{'method':'voice.paly'}", ERROR_CODE_METHOD,
     "unknown method 'voice.paly'; did you mean 'voice.play'?"},
    {"{'method':'error'}", ERROR_CODE_METHOD, "unknown method 'error'"},
    {"{'method':'voice.stop','parms':{}}", ERROR_CODE_REQUEST,
     "voice.stop: unknown key 'parms'; did you mean 'params'?"},
    {"{'method':'voice.stop','all':true}", ERROR_CODE_REQUEST,
     "voice.stop: unknown key 'all'; the fields go in 'params'"},
    {"{'id':1,'id':2}", ERROR_CODE_REQUEST, "'id' is given twice"},
    {"{'id':[]}", ERROR_CODE_REQUEST, "'id' must be a string or a number"},
    {"{'jsonrpc':'1.0','method':'voice.stop'}", ERROR_CODE_REQUEST,
     "voice.stop: 'jsonrpc' must be '2.0'"},
    {"{'method':'voice.play','params':['c']}", ERROR_CODE_PARAMS,
     "voice.play: 'params' must be an object of named fields"},
    {"{'method':'voice.play'}", ERROR_CODE_PARAMS, "voice.play: 'clip' is missing"},
    {PLAY("'pitch':0"), ERROR_CODE_PARAMS, "voice.play: 'pitch' is 0; it must be 0.01 to 16"},
    {PLAY("'pitch':16.000002"), ERROR_CODE_PARAMS,
     "voice.play: 'pitch' is 16.0000019; it must be 0.01 to 16"},
    {PLAY("'pitch':1e999"), ERROR_CODE_PARAMS,
     "voice.play: 'pitch' is not finite; it must be 0.01 to 16"},
    {PLAY("'pitch':1e39"), ERROR_CODE_PARAMS,
     "voice.play: 'pitch' is 1e+39; it must be 0.01 to 16"},
    {PLAY("'pitch':'2'"), ERROR_CODE_PARAMS,
     "voice.play: 'pitch' is a string; it must be a number"},
    {PLAY("'start':null"), ERROR_CODE_PARAMS, "voice.play: 'start' is null; it must be a number"},
    {PLAY("'loop':1"), ERROR_CODE_PARAMS,
     "voice.play: 'loop' is a number; it must be true or false"},
    {PLAY("'start':+1"), ERROR_CODE_PARSE, "invalid JSON at column 53: a syntax error"},
    {PLAY("'start':.5"), ERROR_CODE_PARSE, "invalid JSON at column 53: a syntax error"},
    {PLAY("'start':-"), ERROR_CODE_PARSE, "invalid JSON at column 53: a syntax error"},
    {PLAY("'start':1e"), ERROR_CODE_PARSE, "invalid JSON at column 54: a syntax error"},
    {PLAY("'start':0x10"), ERROR_CODE_PARSE, "invalid JSON at column 54: a syntax error"},
    {PLAY("'voice':9007199254740993"), ERROR_CODE_PARAMS,
     "voice.play: 'voice' is 9007199254740992; it must be 1 to 9007199254740991"},
    {PLAY("'priority':1.5"), ERROR_CODE_PARAMS,
     "voice.play: 'priority' is 1.5; it must be an integer"},
    {PLAY("'priority':1e30"), ERROR_CODE_PARAMS,
     "voice.play: 'priority' is 1e+30; it must be -1000000 to 1000000"},
    {PLAY("'position':[1,2]"), ERROR_CODE_PARAMS,
     "voice.play: 'position' is an array of 2; it must be 3 numbers, [x, y, z]"},
    {PLAY("'position':[1,2,'3']"), ERROR_CODE_PARAMS,
     "voice.play: 'position' is an array with a non-numeric element; it must be 3 numbers, [x, y, "
     "z]"},
    {PLAY("'position':[1,2,-1e999]"), ERROR_CODE_PARAMS,
     "voice.play: 'position' is not finite in one component; each must be -1000000000 to "
     "1000000000"},
    {PLAY("'volme':1"), ERROR_CODE_PARAMS,
     "voice.play: unknown field 'volme'; did you mean 'volume'?"},
    {PLAY("'voice_settings':{}"), ERROR_CODE_PARAMS, "voice.play: unknown field 'voice_settings'"},
    {PLAY("'pan':0,'pan':1"), ERROR_CODE_PARAMS, "voice.play: 'pan' is given twice"},
    {PLAY("'voice':''"), ERROR_CODE_PARAMS,
     "voice.play: 'voice' is 0 bytes long; it must be 1 to 255"},
    {PLAY("'voice':-1"), ERROR_CODE_PARAMS,
     "voice.play: 'voice' is -1; it must be 1 to 9007199254740991"},
    {PLAY("'voice':true"), ERROR_CODE_PARAMS,
     "voice.play: 'voice' is true; it must be a name or an id"},
    {PLAY("'at':1,'after':1"), ERROR_CODE_PARAMS, "voice.play: give 'at' or 'after', not both"},
    {PLAY("'at':1,'at':1"), ERROR_CODE_PARAMS, "voice.play: 'at' is given twice"},
    {PLAY("'at':'now'"), ERROR_CODE_PARAMS, "voice.play: 'at' must be a number of seconds"},
    {PLAY("'after':-1"), ERROR_CODE_PARAMS,
     "voice.play: 'after' is -1; it must be 0 to 1000000000"},
    {LOAD("'format':'u8'"), ERROR_CODE_PARAMS,
     "clip.load: 'format' is 'u8'; it must be one of 's16', 'f32'"},
    {LOAD("'data':'QU*D'"), ERROR_CODE_PARAMS, "clip.load: 'data' is not base64 at character 3"},
    {LOAD("'data':'QQ==QQ=='"), ERROR_CODE_PARAMS,
     "clip.load: 'data' is not base64 at character 3"},
    {LOAD("'data':'QUJDR'"), ERROR_CODE_PARAMS,
     "clip.load: 'data' is not base64: its length is invalid"},
};

START_TEST(an_invalid_line_gets_its_error_message)
{
    json_line *line = parse_line(INVALID_LINES[_i].text);
    ck_assert(!line || !json_decode_next_command(line, &command, &id, &error));
    ck_assert_str_eq(replace_character(error.message, '"', '\''),
                     INVALID_LINES[_i].expected_message);
    ck_assert_int_eq(error.code, INVALID_LINES[_i].expected_code);
    json_free(line);
}

START_TEST(nul_bytes_are_reported)
{
    ck_assert_ptr_null(json_parse("{\0}\0", 4, &error));
    ck_assert_str_eq(error.message, "the text is UTF-16; it must be UTF-8");
    ck_assert_ptr_null(json_parse("\"ab\0c\"", 6, &error));
    ck_assert_str_eq(error.message, "invalid JSON at column 4: a NUL byte");
}

START_TEST(too_many_values_are_rejected_before_parsing)
{
    size_t size = 2 * (size_t)JSON_MAX_VALUES;
    char *text = malloc(size);
    for (size_t i = 0; i < size; i++)
        text[i] = i % 2 ? '0' : ',';
    text[0] = '[';
    ck_assert_ptr_null(json_parse(text, size, &error));
    ck_assert_str_eq(error.message, "the JSON has more than 2000000 values");
    free(text);
}

START_TEST(a_line_with_a_bom_and_a_cr_is_decoded_with_defaults)
{
    json_line *line = decode_valid_line("\xEF\xBB\xBF " PLAY("'pitch':0.01,'after':2.5") " \r");
    const msg_voice_settings *settings = &command.params.voice_play.voice_settings;
    ck_assert(!json_is_batch(line) && !id && command.timing == MSG_AFTER && command.time == 2.5);
    ck_assert(settings->present == MSG_VOICE_SETTINGS_PITCH && settings->pitch == 0.01F);
    ck_assert(settings->volume == 1 && settings->min_distance == 1 && settings->max_distance == 50);
    json_free(line);
}

START_TEST(base64_needs_no_padding)
{
    json_line *line = decode_valid_line(LOAD("'data':'Zm9vYg'"));
    ck_assert_uint_eq(command.params.clip_load.data.size, 4);
    ck_assert_mem_eq(command.params.clip_load.data.data, "foob", 4);
    json_free(line);
}

START_TEST(each_request_of_a_batch_keeps_its_id)
{
    static const char *const expected_ids[] = {"1", "\"a\\nb\"", nullptr, "null",
                                               "9007199254740991"};
    json_line *line = parse_line("[{'id':1,'method':'session.sync','params':[]},{'id':'a\\nb'},3,"
                                 "{'id':null},{'nonsense':0,'id':9007199254740991}]");
    ck_assert(json_is_batch(line));
    for (size_t i = 0; i < COUNT_OF(expected_ids); i++) {
        ck_assert(json_has_next(line));
        ck_assert_int_eq(json_decode_next_command(line, &command, &id, &error), i == 0);
        ck_assert_pstr_eq(id, expected_ids[i]);
    }
    ck_assert(!json_has_next(line));
    json_free(line);
}

START_TEST(a_request_is_decoded_into_its_fields)
{
    json_line *line = decode_valid_line(" {'params':{'at' :0.144,\t'voice':'car',"
                                        "'position':[-1.5,12.345678901234567,2e-3]},"
                                        "'method': 'voice.set', 'jsonrpc': '2.0', 'id': 'x'}");
    const msg_voice_set *params = &command.params.voice_set;
    ck_assert_str_eq(id, "\"x\"");
    ck_assert_str_eq(params->voice.name, "car");
    ck_assert_float_eq(params->voice_settings.position[0], -1.5F);
    ck_assert_float_eq(params->voice_settings.position[1], 12.345678901234567F);
    ck_assert_float_eq(params->voice_settings.position[2], 2e-3F);
    ck_assert_double_eq(command.time, 0.144);
    json_free(line);
}

static const struct {
    const char *text;
    float expected;
} NUMBERS[] = {
    {"-0.0", -0.0F},
    {"1e-05", 1e-5F},
    {"2E+1", 20},
    {"0.10000000000000000000000000001", 0.1F},
    // Invalid in JSON, but cJSON accepts them.
    {"1.", 1},
    {"01", 1},
    // These round to the double 1 + 2^-24, which is halfway between two floats and rounds to even.
    {"1.00000005960464477", 1},
    {"1.000000059604644775390625", 1},
    {"1.0000000596046448", 1},
    // The next double is above the halfway point.
    {"1.000000059604645", 1 + 0x1p-23F},
};

START_TEST(a_float_field_is_rounded_through_a_double)
{
    char text[128];
    snprintf(text, sizeof text, PLAY("'position':[%s,0,0]"), NUMBERS[_i].text);
    json_line *line = decode_valid_line(text);
    ck_assert_mem_eq(command.params.voice_play.voice_settings.position, &NUMBERS[_i].expected,
                     sizeof(float));
    json_free(line);
}

static const struct {
    const char *text;
    const char *expected;
} NAMES[] = {
    {"a\\'b", "a\"b"}, {"\\u0041", "A"}, {"\xC3\xA9", "\xC3\xA9"}, {"a\tb", "a\tb"},
    {"a}", "a}"},      {"\x7F", "\x7F"}, {"a\\\\", "a\\"},         {"1", "1"},
};

START_TEST(a_name_is_unescaped)
{
    char text[128];
    snprintf(text, sizeof text, PLAY("'voice':'%s'"), NAMES[_i].text);
    json_line *line = decode_valid_line(text);
    ck_assert_str_eq(command.params.voice_play.voice.name, NAMES[_i].expected);
    json_free(line);
}

static void assert_encoded(byte_buffer *output, const char *expected)
{
    ck_assert(voltex__buffer_append(output, "", 1));
    ck_assert_str_eq(replace_character((char *)output->data, '"', '\''), expected);
    voltex__buffer_free(output);
}

START_TEST(replies_are_compact_and_always_valid_json)
{
    byte_buffer output = {0};
    json_encode_result(&output, "1", voltex__msg_find_method("voice.stop"), nullptr);
    assert_encoded(&output, "{'jsonrpc':'2.0','id':1,'result':{}}");

    msg_server_stats_result stats = {.present = MSG_SERVER_STATS_RESULT_CPU_LOAD |
                                                MSG_SERVER_STATS_RESULT_CLOCK |
                                                MSG_SERVER_STATS_RESULT_SIMD,
                                     .cpu_load = 0.1F,
                                     .clock = NAN,
                                     .simd = "\xFF\xC3\xA9\x1B\xE2\x82"};
    json_encode_result(&output, "2", voltex__msg_find_method("server.stats"), &stats);
    assert_encoded(&output, "{'jsonrpc':'2.0','id':2,'result':"
                            "{'cpu_load':0.1,'clock':null,'simd':'?\xC3\xA9\\u001b?\?'}}");

    json_encode_error(&output, nullptr, &(error_info){.code = ERROR_CODE_PARSE, .message = "bad"});
    assert_encoded(&output, "{'jsonrpc':'2.0','id':null,'error':{'code':-32700,'message':'bad'}}");
}

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, an_invalid_line_gets_its_error_message, 0, COUNT_OF(INVALID_LINES));
    tcase_add_test(tests, nul_bytes_are_reported);
    tcase_add_test(tests, too_many_values_are_rejected_before_parsing);
    tcase_add_test(tests, a_line_with_a_bom_and_a_cr_is_decoded_with_defaults);
    tcase_add_test(tests, base64_needs_no_padding);
    tcase_add_test(tests, each_request_of_a_batch_keeps_its_id);
    tcase_add_test(tests, a_request_is_decoded_into_its_fields);
    tcase_add_loop_test(tests, a_float_field_is_rounded_through_a_double, 0, COUNT_OF(NUMBERS));
    tcase_add_loop_test(tests, a_name_is_unescaped, 0, COUNT_OF(NAMES));
    tcase_add_test(tests, replies_are_compact_and_always_valid_json);
}
