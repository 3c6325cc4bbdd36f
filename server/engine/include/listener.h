// The position, orientation and settings of a scene's listener. Control and the mixer each own a
// copy and apply the same changes to it. A change carries only the fields that a command gave.
#ifndef VOLTEX_ENGINE_INCLUDE_LISTENER_H
#define VOLTEX_ENGINE_INCLUDE_LISTENER_H

#include "base/vec3.h"

#include <stdint.h>

// A unit vector that fixes the listener's roll about its forward axis.
typedef struct roll_axis {
    vec3 direction;
    bool is_right; // otherwise it is the up axis
} roll_axis;

typedef struct listener_state {
    vec3 position;
    // The three axes are orthonormal. `right` and `up` are derived from `forward` and `roll`.
    vec3 right;
    vec3 up;
    vec3 forward;
    roll_axis roll;
    vec3 velocity;
    float doppler_level;
    float speed_of_sound;
    bool is_binaural;
} listener_state;

constexpr listener_state LISTENER_DEFAULTS = {.right = {1, 0, 0},
                                              .up = {0, 1, 0},
                                              .forward = {0, 0, -1},
                                              .roll = {.direction = {0, 1, 0}},
                                              .doppler_level = 1,
                                              .speed_of_sound = 343};

enum : uint32_t {
    LISTENER_FIELD_POSITION = 1U << 0U,
    LISTENER_FIELD_FORWARD = 1U << 1U,
    LISTENER_FIELD_ROLL = 1U << 2U,
    LISTENER_FIELD_VELOCITY = 1U << 3U,
    LISTENER_FIELD_DOPPLER_LEVEL = 1U << 4U,
    LISTENER_FIELD_SPEED_OF_SOUND = 1U << 5U,
    LISTENER_FIELD_BINAURAL = 1U << 6U,
    LISTENER_ALL_FIELDS = (1U << 7U) - 1,
};

// Copies the `fields` of `values`, and derives the axes again. If the roll axis is parallel to the
// forward axis, the listener keeps its right axis as closely as possible.
void listener_apply_change(listener_state *self, const listener_state *values, uint32_t fields);

// Stores the right axis that `forward` and `roll` imply, or returns false if they are parallel.
[[nodiscard]] bool listener_compute_right_axis(vec3 forward, roll_axis roll, vec3 *right);

#endif
