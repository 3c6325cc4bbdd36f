#include "control/model/bus.h"

#include "base/memory.h"
#include "control/core/lookup.h"
#include "control/model/effect.h"
#include "control/model/override.h"
#include "control/model/voice.h"
#include "engine/include/scene_commands.h"

#include <stdlib.h>
#include <utlist.h>

static constexpr int MAX_BUS_DEPTH = 32;

static audio_engine *get_engine(const bus_state *self)
{
    return self->scene->control->engine;
}

static bus_state *allocate_bus(scene_state *scene, session_state *creator, const msg_ref *ref,
                               bus_state *parent)
{
    bus_state *bus = memory_allocate(1, sizeof *bus);
    object_init(&bus->header, MSG_OBJECT_BUS, creator, ref ? ref : &(msg_ref){});
    bus->scene = scene;
    bus->is_strip = !ref;
    bus->serial = ++scene->last_bus_serial;
    bus->volume = VOLUME_SETTINGS_DEFAULTS;
    bus->parent = parent;
    bus->engine_bus = mixer_bus_create(get_engine(bus), scene->engine_scene,
                                       parent ? parent->engine_bus : nullptr, !ref);
    name_table_bind(&scene->names, &bus->header);
    if (parent)
        DL_APPEND(parent->children, bus);
    return bus;
}

bus_state *bus_create_master(scene_state *scene)
{
    return allocate_bus(scene, nullptr, &(msg_ref){.name = MASTER_BUS}, nullptr);
}

bus_state *bus_create_reverb_input(scene_state *scene)
{
    bus_state *bus = allocate_bus(scene, nullptr, &(msg_ref){}, nullptr);
    mixer_scene_set_reverb_input_bus(get_engine(bus), bus->engine_bus);
    return bus;
}

static size_t get_depth(const bus_state *self)
{
    size_t depth = 0;
    for (; self; self = self->parent)
        depth++;
    return depth;
}

static bool check_depth(size_t depth, error_info *error)
{
    return depth <= MAX_BUS_DEPTH ||
           set_error(error, ERROR_CODE_LIMIT, "buses may be nested at most %d deep", MAX_BUS_DEPTH);
}

static resource_type get_resource_type(bool is_strip)
{
    return is_strip ? RESOURCE_OBJECTS : RESOURCE_BUSES;
}

bus_state *bus_create(command_context *context, const msg_ref *ref, bus_state *parent)
{
    if ((ref && !check_depth(get_depth(parent) + 1, &context->error)) ||
        !quota_acquire_with_memory(context->scene, get_resource_type(!ref),
                                   mixer_bus_get_memory_bytes(context->control->engine),
                                   &context->error))
        return nullptr;
    return allocate_bus(context->scene, context->request.session, ref, parent);
}

bus_state *bus_find(command_context *context, const msg_ref *ref)
{
    return context_find_object(context, MSG_OBJECT_BUS, ref);
}

bus_state *bus_get_next(const bus_state *self, const bus_state *root)
{
    if (self->children)
        return self->children;
    while (self != root && !self->next)
        self = self->parent;
    return self == root ? nullptr : self->next;
}

// Returns whether audio or a side-chain signal flows from `self` to the target bus.
static bool has_path_to(bus_state *self, const bus_state *bus, uint64_t visit_serial)
{
    if (self == bus)
        return true;
    if (!self || self->visit_serial == visit_serial)
        return false;
    self->visit_serial = visit_serial;
    for (const send_state *send = self->sends; send; send = send->next_out) {
        if (has_path_to(send->to, bus, visit_serial))
            return true;
    }
    for (const effect_state *effect = self->sidechain_users; effect;
         effect = effect->next_sidechain_user) {
        if (has_path_to(effect->bus, bus, visit_serial))
            return true;
    }
    return has_path_to(self->parent, bus, visit_serial);
}

object_description bus_describe(const bus_state *self)
{
    return object_describe(self->is_strip ? &self->strip_voice->header : &self->header);
}

bool bus_check_connection(command_context *context, const bus_state *from, bus_state *to)
{
    if (!has_path_to(to, from, ++context->scene->last_visit_serial))
        return true;
    return set_error(&context->error, ERROR_CODE_PARAMS,
                     "%s cannot feed %s: that would make a cycle, because audio already flows in "
                     "the opposite direction",
                     bus_describe(from).text, bus_describe(to).text);
}

bool bus_check_move(command_context *context, bus_state *bus, bus_state *parent)
{
    if (!bus_check_connection(context, bus, parent))
        return false;
    if (bus->is_strip)
        return true;
    size_t max_depth = 0;
    for (const bus_state *descendant = bus; descendant;
         descendant = bus_get_next(descendant, bus)) {
        if (!descendant->is_strip && get_depth(descendant) > max_depth)
            max_depth = get_depth(descendant);
    }
    return check_depth(max_depth - get_depth(bus) + 1 + get_depth(parent), &context->error);
}

void bus_move(bus_state *self, bus_state *parent, int64_t due)
{
    if (parent == self->parent)
        return;
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): it misreads how utlist links its ends
    DL_DELETE(self->parent->children, self);
    DL_APPEND(parent->children, self);
    self->parent = parent;
    mixer_bus_move(get_engine(self), serialize_due_frame(&self->route_due_frame, due),
                   self->engine_bus, parent->engine_bus);
}

void voice_route(voice_state *self, bus_state *bus, int64_t due)
{
    self->bus = bus;
    due = serialize_due_frame(&self->route_due_frame, due);
    if (self->strip)
        bus_move(self->strip, bus, due);
    voice_command *command = engine_add_voice_command(
        get_engine(bus), due, (voice_target){.voice = self->engine_voice}, VOICE_SET);
    command->fields = VOICE_FIELD_BUSES;
    command->bus = bus->engine_bus;
    command->output_bus = self->strip ? self->strip->engine_bus : bus->engine_bus;
}

send_state *send_find(const bus_state *from, const bus_state *to)
{
    send_state *send = from->sends;
    while (send && send->to != to)
        send = send->next_out;
    return send;
}

static send_state *add_send(send_state values)
{
    send_state *send = memory_allocate(1, sizeof *send);
    *send = values;
    DL_APPEND2(send->from->sends, send, prev_out, next_out);
    DL_APPEND2(send->to->returns, send, prev_in, next_in);
    return send;
}

bool send_check_create(command_context *context, const bus_state *from, bus_state *to)
{
    return bus_check_connection(context, from, to) &&
           quota_check(context->scene, RESOURCE_OBJECTS, 1, &context->error);
}

send_state *send_create(bus_state *from, bus_state *to, bool is_pre_fader)
{
    quota_add(from->scene, RESOURCE_OBJECTS, 1);
    return add_send(
        (send_state){.engine_route = mixer_send_create(get_engine(from), from->engine_bus,
                                                       to->engine_bus, is_pre_fader),
                     .from = from,
                     .to = to,
                     .is_pre_fader = is_pre_fader});
}

void send_create_for_reverb(bus_state *reverb_input_bus, bus_state *reverb_bus)
{
    add_send((send_state){.engine_route = mixer_send_create_for_reverb(get_engine(reverb_input_bus),
                                                                       reverb_input_bus->engine_bus,
                                                                       reverb_bus->engine_bus),
                          .from = reverb_input_bus,
                          .to = reverb_bus});
}

void send_destroy(send_state *self)
{
    DL_DELETE2(self->from->sends, self, prev_out, next_out);
    DL_DELETE2(self->to->returns, self, prev_in, next_in);
    if (self->from != self->from->scene->reverb_input_bus)
        quota_release(self->from->scene, RESOURCE_OBJECTS, 1);
    free(self);
}

void send_close(send_state *self, int64_t due, int64_t fade_frames)
{
    mixer_send_close(get_engine(self->from), due, self->engine_route, fade_frames);
    send_destroy(self);
}

void bus_free(bus_state *self)
{
    if (self->parent) {
        DL_DELETE(self->parent->children, self);
        quota_release(self->scene, get_resource_type(self->is_strip), 1);
        quota_release(self->scene, RESOURCE_MEMORY, mixer_bus_get_memory_bytes(get_engine(self)));
    }
    name_table_unbind(&self->scene->names, &self->header, false);
    object_release(&self->header);
    free(self);
}

void bus_close_if_unused_strip(bus_state *bus)
{
    if (!bus->is_strip || bus->effects || bus->sends || bus->meters)
        return;
    voice_state *voice = bus->strip_voice;
    voice->strip = nullptr;
    voice_route(voice, voice->bus, DUE_NOW);
    mixer_bus_close(get_engine(bus), bus->engine_bus);
    bus_free(bus);
}

void bus_update_snapshots(bus_state *self, int64_t due, int64_t fade_frames)
{
    volume_change change = {.fields = VOLUME_FIELD_SNAPSHOTS,
                            .values.snapshots = overrides_blend_volumes(self->overrides),
                            .fade_frames = fade_frames};
    volume_settings_apply(&self->volume, &change);
    mixer_bus_change_volume(get_engine(self), serialize_due_frame(&self->snapshots_due_frame, due),
                            self->engine_bus, &change);
}

bool bus_is_paused(const bus_state *self)
{
    while (self && !(self->flags & BUS_FLAG_PAUSED))
        self = self->parent;
    return self;
}
