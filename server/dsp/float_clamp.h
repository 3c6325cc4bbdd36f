// Minimum, maximum and clamp for floats in inner loops. The functions are pure, so any thread may
// call them.
//
// GCC compiles these to one instruction per comparison. fminf() and fmaxf() are library calls on
// x86-64, and MIN and MAX compile to branches when they are nested or have a constant operand.
#ifndef VOLTEX_DSP_FLOAT_CLAMP_H
#define VOLTEX_DSP_FLOAT_CLAMP_H

#include "protocol/support/macros.h"

// Returns `b` if either operand is NaN.
static inline float float_min(float a, float b)
{
    return MIN(a, b);
}

// Returns `b` if either operand is NaN.
static inline float float_max(float a, float b)
{
    return MAX(a, b);
}

// Returns `low` if `value` is NaN, whereas CLAMP returns `high`.
static inline float float_clamp(float value, float low, float high)
{
    return float_min(float_max(value, low), high);
}

#endif
