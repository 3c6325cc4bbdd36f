#include "engine/include/listener.h"

// The sine of the minimum angle at which two axes still define a third.
static constexpr float MIN_SINE = 1e-4F;

// Stores the unit normal of two unit vectors, or returns false if they are parallel.
static bool compute_normal(vec3 a, vec3 b, vec3 *normal)
{
    vec3 cross = vec3_cross(a, b);
    if (vec3_length(cross) < MIN_SINE)
        return false;
    *normal = vec3_normalize(cross);
    return true;
}

bool listener_compute_right_axis(vec3 forward, roll_axis roll, vec3 *right)
{
    vec3 up = roll.direction;
    return (!roll.is_right || compute_normal(roll.direction, forward, &up)) &&
           compute_normal(forward, up, right);
}

static void update_axes(listener_state *self)
{
    roll_axis previous_right = {.direction = self->right, .is_right = true};
    if (!listener_compute_right_axis(self->forward, self->roll, &self->right) &&
        !listener_compute_right_axis(self->forward, previous_right, &self->right))
        self->right = vec3_cross(self->forward, self->up); // forward is along the previous right
    self->up = vec3_cross(self->right, self->forward);
}

void listener_apply_change(listener_state *self, const listener_state *values, uint32_t fields)
{
    if (fields & LISTENER_FIELD_POSITION)
        self->position = values->position;
    if (fields & LISTENER_FIELD_FORWARD)
        self->forward = values->forward;
    if (fields & LISTENER_FIELD_ROLL)
        self->roll = values->roll;
    if (fields & (LISTENER_FIELD_FORWARD | LISTENER_FIELD_ROLL))
        update_axes(self);
    if (fields & LISTENER_FIELD_VELOCITY)
        self->velocity = values->velocity;
    if (fields & LISTENER_FIELD_DOPPLER_LEVEL)
        self->doppler_level = values->doppler_level;
    if (fields & LISTENER_FIELD_SPEED_OF_SOUND)
        self->speed_of_sound = values->speed_of_sound;
    if (fields & LISTENER_FIELD_BINAURAL)
        self->is_binaural = values->is_binaural;
}
