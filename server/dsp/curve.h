// Piecewise-linear interpolation over an array of points of any struct type. A curve_view borrows
// the caller's array. The functions are pure, so any thread may call them.
#ifndef VOLTEX_DSP_CURVE_H
#define VOLTEX_DSP_CURVE_H

#include <stddef.h>
#include <string.h>

// An array of structs that each have a float input and a float output, sorted by input.
typedef struct curve_view {
    const void *points;
    size_t count;
    size_t point_size;
    size_t input_offset;
    size_t output_offset;
} curve_view;

// Makes a view of `count` `points` of `type`, whose members `input` and `output` are floats.
#define CURVE_VIEW(type, input, output, points, count)                                             \
    ((curve_view){(points), (count), sizeof(type), offsetof(type, input), offsetof(type, output)})

static inline float curve_get_member(curve_view view, size_t index, size_t offset)
{
    float value;
    memcpy(&value, (const char *)view.points + index * view.point_size + offset, sizeof value);
    return value;
}

// Returns the output at `input`. `view.count` must be at least 1. The output is constant outside
// the points' range. Points with equal inputs form a step, and the last of them applies there.
static inline float curve_interpolate(curve_view view, float input)
{
    size_t next = 0;
    while (next < view.count && curve_get_member(view, next, view.input_offset) <= input)
        next++;
    if (next == 0 || next == view.count)
        return curve_get_member(view, next ? view.count - 1 : 0, view.output_offset);
    float start_input = curve_get_member(view, next - 1, view.input_offset);
    float end_input = curve_get_member(view, next, view.input_offset);
    float start_output = curve_get_member(view, next - 1, view.output_offset);
    float end_output = curve_get_member(view, next, view.output_offset);
    float fraction = (input - start_input) / (end_input - start_input);
    return start_output + (end_output - start_output) * fraction;
}

#endif
