// Fuzzes the bank loader: the input is successive versions of one bank file, separated by form
// feeds. Each version is loaded over the previous one.
#include "tests/fuzz/harness.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    harness_begin(0);
    for (size_t start = 0, end = 0; start < size; start = end + 1) {
        const uint8_t *separator = memchr(data + start, '\f', size - start);
        end = separator ? (size_t)(separator - data) : size;
        harness_write_file("bank.json", data + start, end - start);
        harness_send_text(
            0, "{\"method\":\"bank.load\",\"params\":{\"bank\":\"b\",\"path\":\"bank.json\"}}\n"
               "{\"method\":\"event.trigger\",\"params\":{\"event\":\"e\",\"value\":1}}\n");
        harness_finish_loads();
        harness_mix(2);
    }
    if (size % 2)
        harness_send_text(0, "{\"method\":\"bank.unload\",\"params\":{\"bank\":\"b\"}}\n");
    harness_end();
    return 0;
}
