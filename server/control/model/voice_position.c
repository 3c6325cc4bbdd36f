#include "control/model/voice_position.h"

#include "control/model/bus.h"
#include "control/model/occlusion.h"
#include "control/model/voice.h"

static void request_occlusion_update(const voice_state *self)
{
    if (self->scene->occlusion)
        occlusion_mark_moved(self->scene, self->is_position_suspended ? 0 : self->position[0].end);
}

void voice_position_set(const command_context *context, voice_state *self, const float position[3],
                        int64_t fade_frames)
{
    bool fades = fade_frames && self->is_spatial;
    int64_t frame = fades ? context->frame : 0;
    int64_t start_frame = self->is_position_suspended ? self->position_suspend_frame : frame;
    for (size_t axis = 0; axis < 3; axis++)
        ramp_set_target(&self->position[axis], fades ? start_frame : 0, position[axis],
                        fades ? fade_frames : 0);
    self->is_spatial = true;
    if (fades)
        voice_position_update_pause(self, frame);
    request_occlusion_update(self);
}

void voice_position_update_pause(voice_state *self, int64_t frame)
{
    if (!self->is_position_suspended && self->position[0].end <= frame)
        return;
    bool is_paused = self->is_paused || bus_is_paused(self->bus);
    if (is_paused == self->is_position_suspended)
        return;
    self->is_position_suspended = is_paused;
    if (is_paused) {
        self->position_suspend_frame = frame;
        return;
    }
    for (size_t axis = 0; axis < 3; axis++)
        self->position[axis].end += frame - self->position_suspend_frame;
    request_occlusion_update(self);
}

void voice_positions_update_pauses(voice_state *voices, int64_t frame)
{
    for (; voices; voices = voices->next)
        voice_position_update_pause(voices, frame);
}
