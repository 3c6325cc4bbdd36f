#include "control/core/scene_state.h"

#include "base/memory.h"
#include "control/core/context.h"
#include "control/core/session_state.h"

#include <stdlib.h>
#include <string.h>
#include <utlist.h>

scene_state *scene_find(const control_context *control, const char *user, const char *name)
{
    scene_state *scene = nullptr;
    DL_FOREACH (control->scenes, scene) {
        if (strcmp(scene->name, name) == 0 && strcmp(scene->user, user) == 0)
            break;
    }
    return scene;
}

scene_state *scene_retain(scene_state *self)
{
    self->reference_count++;
    return self;
}

void scene_release(scene_state *self)
{
    if (--self->reference_count)
        return;
    quota_release(self, RESOURCE_OBJECTS,
                  self->usage.counts[RESOURCE_OBJECTS]); // the remaining aliases
    pending_writes_release(&self->writes);
    free(self->name);
    free(self->user);
    free(self);
}

typedef struct scene_subscriber {
    session_state *session;
    struct scene_subscriber *next;
} scene_subscriber;

bool scene_has_subscriber(const scene_state *self, const session_state *session)
{
    const scene_subscriber *subscriber = self->subscribers;
    while (subscriber && subscriber->session != session)
        subscriber = subscriber->next;
    return subscriber;
}

void scene_set_subscribed(scene_state *self, session_state *session, bool is_subscribed)
{
    scene_subscriber **link = &self->subscribers;
    while (*link && (*link)->session != session)
        link = &(*link)->next;
    scene_subscriber *subscriber = *link;
    if (is_subscribed && !subscriber) {
        *link = memory_allocate(1, sizeof(scene_subscriber));
        (*link)->session = session;
    } else if (!is_subscribed && subscriber) {
        *link = subscriber->next;
        free(subscriber);
    }
}

void scene_notify_subscribers(const scene_state *self, const session_state *excluded_session,
                              uint16_t opcode, const void *params)
{
    for (const scene_subscriber *subscriber = self->subscribers; subscriber;
         subscriber = subscriber->next) {
        if (subscriber->session != excluded_session)
            session_notify(subscriber->session, opcode, params);
    }
}

void scene_notify(const scene_state *self, const session_state *creator, uint16_t opcode,
                  const void *params)
{
    session_notify(creator, opcode, params);
    scene_notify_subscribers(self, creator, opcode, params);
}
