// Fuzzes the binary codec: the input is the byte stream of a connection, split into two reads.
// Random bytes rarely form a frame, so the stream may start with up to three generated frames, each
// followed by the corruption of one byte.
#include "protocol/binary.h"
#include "tests/fuzz/generate.h"
#include "tests/fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_input input = {data, data + size, {}};
    harness_begin(fuzz_input_read_byte(&input));
    harness_send_hello(0);
    byte_buffer bytes = {};
    for (uint8_t corrupt_count = fuzz_input_read_byte(&input) % 4; corrupt_count > 0;
         corrupt_count--) {
        msg_command command;
        generate_command(&input, &command);
        voltex__binary_encode_command(&bytes, &command);
        bytes.data[bytes.size - 1 - fuzz_input_read_byte(&input) % bytes.size] ^=
            fuzz_input_read_byte(&input);
    }
    voltex__buffer_append(&bytes, input.next, (size_t)(input.end - input.next));
    if (bytes.size) {
        harness_send(0, bytes.data, bytes.size / 2);
        harness_send(0, bytes.data + bytes.size / 2, bytes.size - bytes.size / 2);
    }
    harness_mix(2);
    harness_end();
    voltex__buffer_free(&bytes);
    voltex__msg_arena_free(&input.arena);
    return 0;
}
