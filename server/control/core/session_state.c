#include "control/core/session_state.h"

#include "base/memory.h"
#include "control/core/context.h"

#include <stdlib.h>

session_state *session_create(control_context *control, peer_credentials *credentials,
                              const session_callbacks *callbacks)
{
    session_state *session = memory_allocate(1, sizeof *session);
    session->control = control;
    session->callbacks = *callbacks;
    session->credentials = credentials_retain(credentials);
    session->reference_count = 1;
    session->serial = ++control->last_session_serial;
    return session;
}

void session_set_directory(session_state *self, const char *directory)
{
    free(self->directory);
    self->directory = memory_copy_string(directory);
}

void session_use_json(session_state *self)
{
    self->uses_json = true;
}

session_state *session_retain(session_state *self)
{
    self->reference_count++;
    return self;
}

void session_release(session_state *self)
{
    if (--self->reference_count)
        return;
    credentials_release(self->credentials);
    free(self->directory);
    free(self);
}

void session_notify(const session_state *self, uint16_t opcode, const void *params)
{
    if (self->callbacks.send_notification)
        self->callbacks.send_notification(self->callbacks.user, msg_get_method(opcode), params);
}

size_t session_find_scene_index(const session_state *self, const scene_state *scene)
{
    size_t index = 0;
    while (index < self->joined_count && self->joined_scenes[index] != scene)
        index++;
    return index;
}

bool session_is_member(const session_state *self, const scene_state *scene)
{
    return session_find_scene_index(self, scene) < self->joined_count;
}
