// Usage: fuzz_NAME SEED RUNS [FILE...]
//
// Runs a fuzz target on each FILE, and then on RUNS mutated copies of the files, or on RUNS random
// inputs if there is no FILE.
#include "base/memory.h"
#include "protocol/support/random.h"
#include "tests/fuzz/harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static constexpr size_t MAX_INPUT_BYTES = 1 << 16;
static constexpr uint32_t MAX_RANDOM_BYTES = 1500;

static size_t make_input(uint64_t *seed, const byte_buffer *sample, uint8_t *input)
{
    size_t size = sample ? sample->size : random_below(seed, MAX_RANDOM_BYTES);
    for (size_t index = 0; index < size; index++)
        input[index] = sample ? sample->data[index] : (uint8_t)random_next(seed);
    for (uint32_t mutation_count = sample ? random_below(seed, 3) : 0; mutation_count > 0;
         mutation_count--)
        input[random_below(seed, (uint32_t)size)] = input[random_below(seed, (uint32_t)size)];
    return size;
}

static byte_buffer read_sample(const char *path)
{
    byte_buffer sample = {};
    FILE *file = fopen(path, "rb");
    if (!file || !voltex__buffer_reserve(&sample, MAX_INPUT_BYTES))
        exit(EXIT_FAILURE);
    sample.size = fread(sample.data, 1, MAX_INPUT_BYTES, file);
    fclose(file);
    return sample;
}

int main(int argc, char **argv)
{
    static uint8_t input[MAX_INPUT_BYTES];
    if (argc < 3)
        return EXIT_FAILURE;
    uint64_t seed = strtoull(argv[1], nullptr, 10);
    unsigned long run_count = strtoul(argv[2], nullptr, 10);
    size_t sample_count = (size_t)argc - 3;
    byte_buffer *samples = memory_allocate(sample_count, sizeof *samples);
    for (size_t index = 0; index < sample_count; index++)
        samples[index] = read_sample(argv[3 + index]);
    for (size_t index = 0; index < sample_count; index++)
        LLVMFuzzerTestOneInput(samples[index].data, samples[index].size);
    for (unsigned long run = 0; run < run_count; run++)
        LLVMFuzzerTestOneInput(
            input, make_input(&seed, sample_count ? &samples[run % sample_count] : nullptr, input));
    for (size_t index = 0; index < sample_count; index++)
        voltex__buffer_free(&samples[index]);
    free(samples);
    printf("%lu passed, 0 failed\n", run_count + (unsigned long)sample_count);
    return EXIT_SUCCESS;
}
