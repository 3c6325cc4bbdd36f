// Reads a binary client's bytes from standard input, decodes each command as the daemon does and
// prints it as a JSON line that holds the fields that are present.
#include "protocol/binary.h"
#include "protocol/json/json.h"

#include <stdio.h>
#include <stdlib.h>

static bool print_command(const binary_frame *frame, error_info *error)
{
    msg_command command;
    msg_arena arena = {0};
    byte_buffer line = {0};
    bool ok =
        voltex__binary_decode_command(frame, &command, &arena, error) &&
        json_encode_request(&line, command.method, command.timing, command.time, &command.params) &&
        printf("%.*s\n", (int)line.size, (const char *)line.data) > 0;
    voltex__buffer_free(&line);
    voltex__msg_arena_free(&arena);
    return ok;
}

static bool print_frames(const uint8_t *data, size_t size, error_info *error)
{
    binary_frame frame;
    for (size_t offset = 0; offset < size; offset += frame.size) {
        if (voltex__binary_parse_frame(data + offset, size - offset, &frame, error) !=
            BINARY_COMPLETE)
            return false;
        if (frame.opcode == BINARY_OP_BATCH ? !print_frames(frame.body, frame.body_size, error)
                                            : !print_command(&frame, error))
            return false;
    }
    return true;
}

int main(void)
{
    byte_buffer input = {0};
    error_info error = {.message = "the input is truncated"};
    while (!feof(stdin) && !ferror(stdin) && voltex__buffer_reserve(&input, BUFSIZ))
        input.size += fread(input.data + input.size, 1, BUFSIZ, stdin);
    bool ok = input.size >= BINARY_MAGIC_SIZE &&
              print_frames(input.data + BINARY_MAGIC_SIZE, input.size - BINARY_MAGIC_SIZE, &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    voltex__buffer_free(&input);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
