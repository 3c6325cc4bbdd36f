#include "base/large_alloc.h"
#include "tests/unit/suite.h"

#include <string.h>

static constexpr int ALLOCATION_COUNT = 24;
static constexpr int STEP_COUNT = 120;

typedef struct test_allocation {
    uint8_t *bytes;
    size_t size;
    uint8_t fill_value;
} test_allocation;

static void check_and_free(const test_allocation *allocation)
{
    if (allocation->size) {
        ck_assert_uint_eq(allocation->bytes[0], allocation->fill_value);
        ck_assert(memcmp(allocation->bytes, allocation->bytes + 1, allocation->size - 1) == 0);
    }
    large_free(allocation->bytes);
}

// Sizes are at and just below each power of two, where an error in rounding to pages would show.
START_TEST(allocations_keep_their_contents_while_others_are_freed)
{
    uint64_t seed = (uint64_t)_i + 1;
    test_allocation allocations[ALLOCATION_COUNT] = {0};
    for (uint32_t step = 0; step < STEP_COUNT; step++) {
        test_allocation *allocation = &allocations[random_below(&seed, ALLOCATION_COUNT)];
        check_and_free(allocation);
        size_t size = ((size_t)64 << random_below(&seed, 17)) - random_below(&seed, 33);
        size = step == STEP_COUNT / 2 ? (size_t)40 << 20 : size;
        *allocation = (test_allocation){large_alloc(size), size, (uint8_t)(step + 1)};
        ck_assert_ptr_nonnull(allocation->bytes);
        ck_assert_uint_eq((uintptr_t)allocation->bytes % alignof(max_align_t), 0);
        memset(allocation->bytes, allocation->fill_value, size);
    }
    for (size_t index = 0; index < ALLOCATION_COUNT; index++)
        check_and_free(&allocations[index]);
}
END_TEST

void test_suite(TCase *tests)
{
    tcase_add_loop_test(tests, allocations_keep_their_contents_while_others_are_freed, 0, 3);
}
