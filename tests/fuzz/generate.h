// Generates schema-valid commands from a fuzzer's bytes. Names come from a small set, so that
// commands often refer to the same objects. The caller owns the fuzz_input and frees its arena.
#ifndef VOLTEX_TESTS_FUZZ_GENERATE_H
#define VOLTEX_TESTS_FUZZ_GENERATE_H

#include "protocol/message.h"

typedef struct fuzz_input {
    const uint8_t *next;
    const uint8_t *end;
    msg_arena arena;
} fuzz_input;

// Consumes one byte. Returns 0 at the end of the input.
uint8_t fuzz_input_read_byte(fuzz_input *input);

// `command` points into `input->arena`.
void generate_command(fuzz_input *input, msg_command *command);

// Like generate_command(), for a method that takes lists, with the lists at their max_count.
void generate_maximal_command(fuzz_input *input, msg_command *command);

// Returns the name of MSG_MAX_NAME bytes that generated commands use.
const char *generate_longest_name(void);

#endif
