// Fuzzes the JSON codec: the input is the byte stream of a connection, split into two reads.
#include "tests/fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    harness_begin((uint8_t)size);
    harness_send_text(0, "\n");
    if (size) {
        harness_send(0, data, size / 2);
        harness_send(0, data + size / 2, size - size / 2);
    }
    harness_finish_loads();
    harness_mix(3);
    harness_end();
    return 0;
}
