#include "tests/fuzz/generate.h"

#include "base/memory.h"
#include "protocol/support/random.h"
#include "tests/fuzz/expand.h"
#include "tests/unit/protocol/message_generator.h"

#include <math.h>
#include <string.h>

uint8_t fuzz_input_read_byte(fuzz_input *input)
{
    return input->next < input->end ? *input->next++ : 0;
}

#define CHOOSE_ELEMENT(input, array) ((array)[fuzz_input_read_byte(input) % COUNT_OF(array)])

static double generate_number(void *input, const msg_field *field)
{
    static const double typical_values[] = {0, 1,  2,    0.5, 0.01,  0.003, -1,
                                            3, 64, 1000, 0.1, 44100, -20};
    uint8_t choice = fuzz_input_read_byte(input);
    // A reverb of maximum decay time would dominate a run's duration.
    double max_value = strcmp(field->name, "time") == 0 ? 1 : fmin(field->max, 1e9);
    // A scene exists until its last command is due, and harness_end() mixes a limited number of
    // blocks.
    if (strcmp(field->name, "frames") == 0)
        max_value = fmin(max_value, 1000);
    if (choice >= 248)
        return choice % 2 ? max_value : fmax(field->min, -1e9);
    return fmin(fmax(typical_values[choice % COUNT_OF(typical_values)], field->min), max_value);
}

// Returns a string of `max_size` bytes, each of which JSON must escape.
static const char *get_longest_text(size_t max_size)
{
    static char text[MSG_MAX_TEXT + 1];
    if (!text[0])
        memset(text, '\1', MSG_MAX_TEXT);
    return text + MSG_MAX_TEXT - max_size;
}

const char *generate_longest_name(void)
{
    return get_longest_text(MSG_MAX_NAME);
}

static const char *generate_text(void *input, const msg_field *field)
{
    static const char *const paths[] = {"a.wav", "bank.json", "a.wav", "missing"};
    static const char *const types[] = {"eq",        "compressor", "limiter",
                                        "convolver", "reverb",     "analyzer"};
    static const char *const names[] = {"a", "b", "c", "master", "a", "b", "#1", "7"};
    if (fuzz_input_read_byte(input) % 16 == 15)
        return get_longest_text(field->field_type == MSG_FIELD_TEXT ? MSG_MAX_TEXT : MSG_MAX_NAME);
    if (strcmp(field->name, "path") == 0)
        return CHOOSE_ELEMENT(input, paths);
    return strcmp(field->name, "type") == 0 ? CHOOSE_ELEMENT(input, types)
                                            : CHOOSE_ELEMENT(input, names);
}

static msg_bytes generate_bytes(void *input, const msg_field *field)
{
    if (field->is_json_object)
        return (msg_bytes){(const uint8_t *)"{}", 2};
    uint64_t seed = fuzz_input_read_byte(input);
    size_t size = 8 * (size_t)(seed % 2 ? seed * 16 : seed / 8);
    uint8_t *data = voltex__msg_arena_alloc(&((fuzz_input *)input)->arena, size + 1, 1);
    for (size_t index = 0; index < size; index++)
        data[index] = (uint8_t)random_next(&seed);
    return (msg_bytes){data, size};
}

static msg_ref generate_ref(void *input, const msg_field *field)
{
    return fuzz_input_read_byte(input) % 8 == 7
               ? (msg_ref){.id = 1 + fuzz_input_read_byte(input) % 16}
               : (msg_ref){.name = generate_text(input, field)};
}

static uint32_t choose_below(void *input, uint32_t limit)
{
    return fuzz_input_read_byte(input) % limit;
}

// Returns a mask of the groups of `type`, and of up to three other fields.
static uint64_t choose_fields_with_groups(void *input, const msg_type *type)
{
    uint64_t bits = type->group_mask;
    for (int remaining_count = type->field_count ? (fuzz_input_read_byte(input) + 1) % 4 : 0;
         remaining_count > 0; remaining_count--)
        bits |= UINT64_C(1) << choose_below(input, type->field_count);
    return bits;
}

// Like choose_fields_with_groups(), plus about half of the fields that hold lists or refs.
static uint64_t choose_list_fields(void *input, const msg_type *type)
{
    uint64_t bits = choose_fields_with_groups(input, type);
    for (size_t index = 0; index < type->field_count; index++) {
        if ((expand_field_has_list(&type->fields[index]) || type->ref_mask >> index & 1U) &&
            fuzz_input_read_byte(input) % 2)
            bits |= UINT64_C(1) << index;
    }
    return bits;
}

static void fill_command(fuzz_input *input, const msg_method *method,
                         uint64_t (*choose_fields)(void *input, const msg_type *type),
                         msg_command *command)
{
    static const double times[] = {0.001, 0.004, 0.02, 0.15};
    uint8_t choice = fuzz_input_read_byte(input);
    *command = (msg_command){.method = method,
                             .request = choice % 2,
                             .timing = choice % 3 == 2 ? MSG_AFTER : MSG_NOW,
                             .time = times[choice / 8 % COUNT_OF(times)]};
    message_generator generator = {.user = input,
                                   .arena = &input->arena,
                                   .max_list_length = 6,
                                   .generate_index = choose_below,
                                   .generate_field_mask = choose_fields,
                                   .generate_number = generate_number,
                                   .generate_text = generate_text,
                                   .generate_bytes = generate_bytes,
                                   .generate_ref = generate_ref};
    message_generator_fill(&generator, method->params, &command->params);
}

void generate_command(fuzz_input *input, msg_command *command)
{
    // Most of the engine handles voices, so their methods are chosen more often.
    static const uint16_t weighted_opcodes[] = {OP_VOICE_PLAY, OP_VOICE_PLAY,    OP_VOICE_SET,
                                                OP_VOICE_SET,  OP_EVENT_TRIGGER, OP_EFFECT_ADD};
    uint8_t choice = fuzz_input_read_byte(input);
    const msg_method *method = choice >= 2 * MSG_METHOD_COUNT
                                   ? msg_get_method(CHOOSE_ELEMENT(input, weighted_opcodes))
                                   : &voltex__msg_methods[choice % MSG_METHOD_COUNT];
    if (method->is_notification)
        method = msg_get_method(CHOOSE_ELEMENT(input, weighted_opcodes));
    fill_command(input, method, choose_fields_with_groups, command);
}

static const msg_method *choose_method_with_list(fuzz_input *input)
{
    const msg_method *methods[MSG_METHOD_COUNT];
    uint32_t count = 0;
    for (const msg_method *method = voltex__msg_methods;
         method < voltex__msg_methods + MSG_METHOD_COUNT; method++) {
        if (!method->is_notification &&
            expand_field_has_list(&(msg_field){.record_type = method->params}))
            methods[count++] = method;
    }
    return methods[choose_below(input, count)];
}

void generate_maximal_command(fuzz_input *input, msg_command *command)
{
    // The larger limit exceeds the size of a binary frame, and takes up to a second.
    size_t max_values = fuzz_input_read_byte(input) == UINT8_MAX ? 5'000'000 : 65'537;
    fill_command(input, choose_method_with_list(input), choose_list_fields, command);
    expand_lists(command, max_values, &input->arena);
}
