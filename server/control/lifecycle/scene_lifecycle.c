#include "control/lifecycle/scene_lifecycle.h"

#include "base/memory.h"
#include "control/bank/bank.h"
#include "control/model/bus.h"
#include "control/model/bus_removal.h"
#include "control/model/clip.h"
#include "control/model/effect.h"
#include "control/model/event.h"
#include "control/model/hrtf.h"
#include "control/model/meter.h"
#include "control/model/obstacle.h"
#include "control/model/occlusion.h"
#include "control/model/snapshot.h"
#include "control/model/zone.h"
#include "control/recording/writer.h"
#include "control/schedule/scheduled_command.h"
#include "engine/include/scene_commands.h"

#include <utlist.h>

static void on_mixer_release(void *user)
{
    scene_release_hrtf(user);
    scene_release(user);
}

scene_state *scene_open(control_context *control, const char *user, const char *name)
{
    scene_state *self = memory_allocate(1, sizeof *self);
    self->control = control;
    self->engine_scene = mixer_scene_create(control->engine, on_mixer_release, self);
    self->name = memory_copy_string(name);
    self->user = memory_copy_string(user);
    self->reference_count = 1; // the mixer's reference
    self->listener = LISTENER_DEFAULTS;
    self->volume = VOLUME_SETTINGS_DEFAULTS;
    self->reverb_level = 1;
    self->master = bus_create_master(self);
    self->listener.is_binaural = engine_get_config(control->engine)->speakers->is_binaural;
    if (self->listener.is_binaural) {
        scene_ensure_hrtf(self);
        mixer_scene_change_listener(control->engine, DUE_NOW, self->engine_scene, &self->listener,
                                    LISTENER_FIELD_BINAURAL);
    }
    DL_APPEND(control->scenes, self);
    control->scene_count++;
    return self;
}

static void cancel_scheduled_commands(scheduled_command *const *list)
{
    while (*list)
        scheduled_command_cancel(*list, "its scene closed before it was due");
}

static void close_scene(scene_state *self)
{
    control_context *control = self->control;
    cancel_scheduled_commands(&self->scheduled_plays);
    cancel_scheduled_commands(&self->other_scheduled_commands);
    cancel_scheduled_commands(&self->deferred_commands);
    mixer_scene_close(control->engine, self->engine_scene);
    self->engine_scene = nullptr;
    while (self->banks)
        bank_destroy(self->banks);
    while (self->events)
        event_destroy(self->events);
    while (self->clips)
        clip_unload(self->clips);
    while (self->snapshots)
        snapshot_destroy(self->snapshots);
    zones_release(self);
    obstacles_release(self);
    occlusion_release(self);
    buses_release(self->reverb_input_bus);
    buses_release(self->master);
    name_table_release(&self->names);
    DL_DELETE(control->scenes, self);
    control->scene_count--;
}

void scene_close_if_unused(scene_state *self)
{
    if (!self->member_count && !self->is_persistent)
        close_scene(self);
}

void scenes_close_all(control_context *control)
{
    while (control->scenes)
        close_scene(control->scenes);
}

void scene_remove_session(scene_state *self, session_state *session)
{
    scene_set_subscribed(self, session, false);
    if (self->recorder && recorder_get_session(self) == session)
        recorder_stop(self);
    if (!self->member_count && !self->is_persistent)
        return; // the scene is about to close
    quota_release(self, RESOURCE_OBJECTS, name_table_remove_aliases(&self->names, session));
    for (event_state *event = self->events; event; event = event->next)
        event_unsubscribe(event, session);
    for (bus_state *bus = self->master; bus; bus = bus_get_next(bus, self->master)) {
        effects_remove_transient(bus, session);
        meters_remove_transient(bus, session);
    }
}
