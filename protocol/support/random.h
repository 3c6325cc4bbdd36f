// Seeded random numbers that are the same on every platform (SplitMix64). Not for secrets.
#ifndef VOLTEX_PROTOCOL_SUPPORT_RANDOM_H
#define VOLTEX_PROTOCOL_SUPPORT_RANDOM_H

#include <stdint.h>

static inline uint64_t random_next(uint64_t *seed)
{
    uint64_t bits = *seed += 0x9E3779B97F4A7C15ULL;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
    return bits ^ (bits >> 31U);
}

static inline uint32_t random_below(uint64_t *seed, uint32_t limit)
{
    return (uint32_t)(random_next(seed) % limit);
}

static inline float random_between(uint64_t *seed, float low, float high)
{
    return low + (high - low) * (float)(random_next(seed) >> 40U) * 0x1p-24F;
}

#endif
