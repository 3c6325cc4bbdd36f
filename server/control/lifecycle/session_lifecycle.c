#include "control/lifecycle/session_lifecycle.h"

#include "control/dispatch/dispatcher.h"
#include "control/dispatch/status_timer.h"
#include "control/lifecycle/scene_lifecycle.h"
#include "control/model/clip.h"

#include <inttypes.h>
#include <stdio.h>
#include <utlist.h>

session_state *session_open(control_context *self, peer_credentials *credentials,
                            const session_callbacks *callbacks)
{
    session_state *session = session_create(self, credentials, callbacks);
    char name[32];
    snprintf(name, sizeof name, PRIVATE_SCENE_PREFIX "%" PRIu64, session->serial);
    session->current_scene = session->joined_scenes[session->joined_count++] =
        scene_open(self, credentials_get_user(credentials), name);
    session->current_scene->member_count++;
    DL_APPEND(self->sessions, session);
    self->session_count++;
    return session;
}

bool session_join(session_state *self, scene_state *scene, error_info *error)
{
    if (!session_is_member(self, scene)) {
        if (self->joined_count == SESSION_MAX_SCENES)
            return set_error(error, ERROR_CODE_LIMIT,
                             "a connection may be in at most %d scenes; leave one with scene.close",
                             SESSION_MAX_SCENES);
        self->joined_scenes[self->joined_count++] = scene;
        scene->member_count++;
    }
    self->current_scene = scene;
    return true;
}

void session_observe(session_state *self, scene_state *scene)
{
    if (self->observed_scene)
        self->observed_scene->observer_count--;
    if (scene)
        scene->observer_count++;
    self->observed_scene = scene;
}

void session_leave(session_state *self, scene_state *scene)
{
    size_t index = session_find_scene_index(self, scene);
    if (index < self->joined_count) {
        self->joined_scenes[index] = self->joined_scenes[--self->joined_count];
        scene->member_count--;
        if (self->observed_scene == scene)
            session_observe(self, nullptr);
        scene_remove_session(scene, self);
    }
    if (self->current_scene == scene)
        self->current_scene = self->joined_count ? self->joined_scenes[0] : nullptr;
    scene_close_if_unused(scene);
}

void session_end_input(session_state *self)
{
    clips_cancel_uploads(self);
    if (self->is_reading_recording && self->current_scene) {
        self->is_reading_recording = false;
        dispatch_deferred_commands(self->current_scene);
    }
}

static void stop_all_voices(session_state *self, scene_state *scene)
{
    msg_command stop = {
        .method = msg_get_method(OP_VOICE_STOP),
        .params.voice_stop.voice_choice = {.present = MSG_VOICE_CHOICE_ALL, .all = true}};
    self->current_scene = scene;
    dispatch_now(self, &stop, DUE_NOW);
}

void session_leave_all_scenes(session_state *self)
{
    status_timer_stop(self);
    // The session's private scene stops even if an observer is still in it.
    if (self->joined_count && self->joined_scenes[0]->member_count > 1)
        stop_all_voices(self, self->joined_scenes[0]);
    while (self->joined_count)
        session_leave(self, self->joined_scenes[self->joined_count - 1]);
    control_flush(self->control);
}

void session_close(session_state *self)
{
    self->callbacks = (session_callbacks){};
    session_end_input(self);
    session_leave_all_scenes(self);
    clips_cancel_unused_loads(self);
    control_flush(self->control);
    DL_DELETE(self->control->sessions, self);
    self->control->session_count--;
    session_release(self);
}
