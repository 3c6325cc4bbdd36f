#include "control/bank/apply.h"

#include "control/core/lookup.h"
#include "control/dispatch/dispatcher.h"
#include "control/model/bus.h"
#include "control/model/clip.h"
#include "control/model/effect.h"
#include "control/model/event.h"
#include "control/model/override.h"
#include "control/model/source_binding.h"
#include "control/model/voice.h"

#include <string.h>

typedef struct bank_change {
    bank_state *bank;
    const bank_file *old_file; // nullptr if the scene may differ from the old version
    const bank_file *new_file; // nullptr to remove everything
    command_context context;
    error_info *error;
} bank_change;

static size_t get_entry_count(const bank_file *file, bank_section section)
{
    return file ? file->counts[section] : 0;
}

static const cJSON *find_entry_source(const bank_file *file, bank_section section, const char *name)
{
    for (size_t index = 0; index < get_entry_count(file, section); index++) {
        if (strcmp(file->entries[section][index].name, name) == 0)
            return file->entries[section][index].source;
    }
    return nullptr;
}

static void *find_object(const bank_change *self, msg_object_type object_type, const char *name)
{
    return name_table_find_object(&self->bank->scene->names, self->bank->internal_session,
                                  object_type, &(msg_ref){.name = name});
}

static bool is_owned_by_bank(const bank_change *self, const object_header *object)
{
    return object && object->creator == self->bank->internal_session;
}

// If the command fails, the error refers to `entry`. With a nullptr `entry`, a failure is ignored.
static bool run_command(bank_change *self, uint16_t opcode, const void *params,
                        const bank_entry *entry)
{
    msg_command command = command_make(opcode, params);
    self->bank->first_error.code = ERROR_CODE_NONE;
    dispatch_now(self->bank->internal_session, &command, self->context.due);
    if (self->bank->first_error.code == ERROR_CODE_NONE || !entry)
        return true;
    *self->error = self->bank->first_error;
    return bank_file_add_error_context(self->new_file, entry->source, self->error);
}

static bool run_entry(bank_change *self, const bank_entry *entry)
{
    return run_command(self, entry->command.method->opcode, &entry->command.params, entry);
}

static bool is_same_section(const bank_change *self, bank_section section,
                            bool (*is_equivalent)(const cJSON *, const cJSON *))
{
    if (!self->old_file ||
        get_entry_count(self->old_file, section) != get_entry_count(self->new_file, section))
        return false;
    for (size_t index = 0; index < get_entry_count(self->new_file, section); index++) {
        const bank_entry *old_entry = &self->old_file->entries[section][index];
        const bank_entry *new_entry = &self->new_file->entries[section][index];
        if ((new_entry->name && strcmp(old_entry->name, new_entry->name) != 0) ||
            !is_equivalent(old_entry->source, new_entry->source))
            return false;
    }
    return true;
}

static bool is_equal(const cJSON *a, const cJSON *b)
{
    return cJSON_Compare(a, b, true);
}

// Returns whether two effect entries differ only in the values of their settings, so that the
// effect can be changed in place.
static bool is_parameter_change(const cJSON *old_node, const cJSON *new_node)
{
    const cJSON *a = old_node->child;
    const cJSON *b = new_node->child;
    for (; a && b && strcmp(a->string, b->string) == 0; a = a->next, b = b->next) {
        bool may_differ = !old_node->string || strcmp(old_node->string, "settings") == 0;
        if (!is_equal(a, b) && !may_differ &&
            !(strcmp(a->string, "settings") == 0 && is_parameter_change(a, b)))
            return false;
    }
    return !a && !b;
}

static bool set_bus(bank_change *self, const bank_entry *entry)
{
    const msg_bus_create *params = &entry->command.params.bus_create;
    const bus_state *bus = find_object(self, MSG_OBJECT_BUS, entry->name);
    if (!bus)
        return run_entry(self, entry);
    if (is_equal(find_entry_source(self->old_file, BANK_BUSES, entry->name), entry->source))
        return true; // preserves any change that the game has made since
    msg_bus_set set = {MSG_BUS_SET_BUS, params->bus, .bus_settings = params->bus_settings};
    if (is_owned_by_bank(self, &bus->header)) {
        if (!(set.bus_settings.present & MSG_BUS_SETTINGS_PARENT))
            set.bus_settings.parent.name = MASTER_BUS;
        set.bus_settings.present = MSG_BUS_SETTINGS_ALL_FIELDS;
    }
    return run_command(self, OP_BUS_SET, &set, entry);
}

static void remove_old_buses(bank_change *self)
{
    bus_state *master = self->bank->scene->master;
    for (bus_state *bus = master; bus;) {
        if (is_owned_by_bank(self, &bus->header) && !bus->is_strip &&
            !find_entry_source(self->new_file, BANK_BUSES, bus->header.ref.name)) {
            run_command(self, OP_BUS_REMOVE,
                        &(msg_bus_remove){MSG_BUS_REMOVE_BUS, {.name = bus->header.ref.name}},
                        nullptr);
            bus = master;
        } else {
            bus = bus_get_next(bus, master);
        }
    }
}

static void remove_sends(bank_change *self, const bank_file *file)
{
    for (size_t index = 0; index < get_entry_count(file, BANK_SENDS); index++) {
        const msg_send_set *send = &file->entries[BANK_SENDS][index].command.params.send_set;
        run_command(self, OP_SEND_REMOVE,
                    &(msg_send_remove){MSG_SEND_REMOVE_TO, send->bus_choice, send->to, 0}, nullptr);
    }
}

static void remove_effects(bank_change *self)
{
    bus_state *master = self->bank->scene->master;
    for (const bus_state *bus = master; bus; bus = bus_get_next(bus, master)) {
        for (effect_state *effect = bus->effects, *next = nullptr; effect; effect = next) {
            next = effect->next;
            if (is_owned_by_bank(self, &effect->header))
                run_command(self, OP_EFFECT_REMOVE,
                            &(msg_effect_remove){MSG_EFFECT_REMOVE_EFFECT,
                                                 {.name = effect->header.ref.name}},
                            nullptr);
        }
    }
}

static bool set_effect(bank_change *self, size_t index, bool reuses_effects)
{
    const bank_entry *entry = &self->new_file->entries[BANK_EFFECTS][index];
    if (!reuses_effects || !find_object(self, MSG_OBJECT_EFFECT, entry->name))
        return run_entry(self, entry);
    const msg_effect_add *params = &entry->command.params.effect_add;
    return is_equal(self->old_file->entries[BANK_EFFECTS][index].source, entry->source) ||
           run_command(self, OP_EFFECT_SET,
                       &(msg_effect_set){MSG_EFFECT_SET_EFFECT, params->effect,
                                         .effect_values = params->effect_values},
                       entry);
}

// A snapshot that is recreated keeps its weight.
static bool set_snapshot(bank_change *self, const bank_entry *entry)
{
    msg_ref ref = {.name = entry->name};
    const snapshot_state *old_snapshot = find_object(self, MSG_OBJECT_SNAPSHOT, entry->name);
    float weight = old_snapshot ? old_snapshot->weight : 0;
    if (old_snapshot && is_owned_by_bank(self, &old_snapshot->header))
        run_command(self, OP_SNAPSHOT_REMOVE,
                    &(msg_snapshot_remove){MSG_SNAPSHOT_REMOVE_SNAPSHOT, ref, 0}, nullptr);
    return run_entry(self, entry) &&
           run_command(self, OP_SNAPSHOT_SET,
                       &(msg_snapshot_set){MSG_SNAPSHOT_SET_ALL_FIELDS, ref, weight, 0}, entry);
}

static void remove_old_snapshots(bank_change *self)
{
    for (const snapshot_state *snapshot = self->bank->scene->snapshots, *next = nullptr; snapshot;
         snapshot = next) {
        next = snapshot->next;
        if (is_owned_by_bank(self, &snapshot->header) &&
            !find_entry_source(self->new_file, BANK_SNAPSHOTS, snapshot->header.ref.name))
            run_command(self, OP_SNAPSHOT_REMOVE,
                        &(msg_snapshot_remove){
                            MSG_SNAPSHOT_REMOVE_SNAPSHOT, {.name = snapshot->header.ref.name}, 0},
                        nullptr);
    }
}

static bool apply_mixer_graph(bank_change *self, bool has_new_kernels)
{
    bool reuses_effects =
        !has_new_kernels && is_same_section(self, BANK_EFFECTS, is_parameter_change);
    bool keeps_buses = is_same_section(self, BANK_BUSES, is_equal);
    bool keeps_sends = keeps_buses && is_same_section(self, BANK_SENDS, is_equal);
    bool keeps_snapshots =
        reuses_effects && keeps_buses && is_same_section(self, BANK_SNAPSHOTS, is_equal);
    remove_old_snapshots(self);
    if (!reuses_effects)
        remove_effects(self);
    if (!keeps_sends)
        remove_sends(self, self->old_file);

    bool ok = true;
    for (size_t index = 0; ok && index < get_entry_count(self->new_file, BANK_BUSES); index++)
        ok = set_bus(self, &self->new_file->entries[BANK_BUSES][index]);
    for (size_t index = 0;
         ok && !keeps_sends && index < get_entry_count(self->new_file, BANK_SENDS); index++)
        ok = run_entry(self, &self->new_file->entries[BANK_SENDS][index]);
    for (size_t index = 0; ok && index < get_entry_count(self->new_file, BANK_EFFECTS); index++)
        ok = set_effect(self, index, reuses_effects);
    for (size_t index = 0;
         ok && !keeps_snapshots && index < get_entry_count(self->new_file, BANK_SNAPSHOTS); index++)
        ok = set_snapshot(self, &self->new_file->entries[BANK_SNAPSHOTS][index]);
    return ok;
}

static void unregister_clips(const bank_version *version)
{
    for (size_t index = 0; index < get_entry_count(version->file, BANK_CLIPS); index++) {
        if (!version->clips[index].clip->is_unloaded)
            clip_unload(version->clips[index].clip);
    }
}

static bool check_name_unused(bank_change *self, msg_object_type object_type,
                              const bank_entry *entry, int64_t number)
{
    short_name digits = short_name_from_number((uint64_t)number);
    const char *names[] = {entry->name, number ? digits.text : nullptr};
    for (size_t index = 0; index < 2; index++) {
        const object_header *object = find_object(self, object_type, names[index]);
        if (object && (object_type == MSG_OBJECT_CLIP || !is_owned_by_bank(self, object))) {
            set_error(self->error, ERROR_CODE_PARAMS, "another %s has the %s %s",
                      voltex__msg_get_object_type_name(object_type), index ? "id" : "name",
                      names[index]);
            return bank_file_add_error_context(self->new_file, entry->source, self->error);
        }
    }
    return true;
}

static bool register_clips(bank_change *self, const bank_version *version)
{
    for (size_t index = 0; index < get_entry_count(version->file, BANK_CLIPS); index++) {
        const bank_entry *entry = &version->file->entries[BANK_CLIPS][index];
        if (!check_name_unused(self, MSG_OBJECT_CLIP, entry, entry->clip.id))
            return false;
        version->clips[index].clip->bank_index = index;
        clip_register(version->clips[index].clip);
    }
    return true;
}

static bool check_events(bank_change *self)
{
    size_t count = get_entry_count(self->new_file, BANK_EVENTS);
    if (count > get_entry_count(self->old_file, BANK_EVENTS) +
                    quota_get_remaining(self->bank->scene, RESOURCE_EVENTS))
        return set_error(self->error, ERROR_CODE_LIMIT,
                         "%s: the scene cannot hold this many events", self->new_file->path);
    for (size_t index = 0; index < count; index++) {
        const bank_entry *entry = &self->new_file->entries[BANK_EVENTS][index];
        const msg_event_create *params = &entry->command.params.event_create;
        if (!check_name_unused(self, MSG_OBJECT_EVENT, entry, params->event_settings.id))
            return false;
        // The bus must exist after the mixer graph has been applied.
        const msg_ref *bus_ref = &params->voice_settings.bus;
        const object_header *object =
            bus_ref->name ? find_object(self, MSG_OBJECT_BUS, bus_ref->name) : nullptr;
        bool has_bus =
            !ref_is_given(bus_ref) || (object && !is_owned_by_bank(self, object)) ||
            (bus_ref->name && find_entry_source(self->new_file, BANK_BUSES, bus_ref->name));
        self->context.command = &entry->command;
        bool ok = event_check_clips(&self->context, params) &&
                  (has_bus || context_reject_unknown(&self->context, MSG_OBJECT_BUS, bus_ref));
        self->context.command = nullptr;
        if (!ok) {
            *self->error = self->context.error;
            return bank_file_add_error_context(self->new_file, entry->source, self->error);
        }
    }
    return true;
}

// An event is redefined in place, so it keeps its subscribers and its playing instances.
static void apply_events(bank_change *self)
{
    scene_state *scene = self->bank->scene;
    size_t count = get_entry_count(self->new_file, BANK_EVENTS);
    for (event_state *event = scene->events; event; event = event->next)
        event->is_stale = is_owned_by_bank(self, &event->header);
    for (size_t index = 0; index < count; index++) {
        event_state *existing_event =
            find_object(self, MSG_OBJECT_EVENT, self->new_file->entries[BANK_EVENTS][index].name);
        if (existing_event)
            existing_event->is_stale = false;
    }
    for (event_state *event = scene->events, *next = nullptr; event; event = next) {
        next = event->next;
        if (event->is_stale)
            event_destroy(event);
    }
    for (size_t index = 0; index < count; index++) {
        const bank_entry *entry = &self->new_file->entries[BANK_EVENTS][index];
        event_state *existing_event = find_object(self, MSG_OBJECT_EVENT, entry->name);
        if (existing_event)
            event_redefine(&self->context, existing_event, &entry->command.params.event_create);
        else
            event_create(&self->context, &entry->command.params.event_create);
    }
}

// Switches looping voices to the reloaded clips, because they would never end otherwise.
static void switch_looping_voices(bank_change *self)
{
    for (voice_state *voice = self->bank->scene->voices; voice; voice = voice->next) {
        const clip_state *old_clip = voice->clip;
        bool is_replaced =
            voice->is_looping && old_clip->is_unloaded && is_owned_by_bank(self, &old_clip->header);
        if (is_replaced && find_object(self, MSG_OBJECT_CLIP, old_clip->header.ref.name)) {
            msg_voice_set set = {
                MSG_VOICE_SET_VOICE | MSG_VOICE_SET_CLIP,
                {.name = object_ensure_name(&self->bank->scene->names, &voice->header)},
                .clip.name = old_clip->header.ref.name};
            run_command(self, OP_VOICE_SET, &set, nullptr);
        }
    }
    start_group_close(self->context.control);
}

static bool has_new_kernels(const bank_version *next)
{
    for (size_t index = 0; index < get_entry_count(next->file, BANK_EFFECTS); index++) {
        const cJSON *settings = cJSON_GetObjectItemCaseSensitive(
            next->file->entries[BANK_EFFECTS][index].source, "settings");
        const char *kernel =
            cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(settings, "clip"));
        for (size_t clip_index = 0; kernel && clip_index < get_entry_count(next->file, BANK_CLIPS);
             clip_index++) {
            if (next->clips[clip_index].clip->is_unloaded &&
                strcmp(next->clips[clip_index].clip->header.ref.name, kernel) == 0)
                return true;
        }
    }
    return false;
}

// The mixer applies the commands of the failed change and of the rollback in one block, so neither
// is audible.
static void roll_back(bank_change *failed_change, const bank_version *next)
{
    error_info ignored_error;
    const bank_version *current = &failed_change->bank->current;
    bank_change rollback = {failed_change->bank, nullptr, current->file, failed_change->context,
                            &ignored_error};
    remove_sends(&rollback, next->file);
    unregister_clips(next);
    register_clips(&rollback, current);
    apply_mixer_graph(&rollback, true);
    remove_old_buses(&rollback);
}

bool bank_apply(bank_state *self, const bank_version *next, int64_t due, error_info *error)
{
    bank_change change = {
        self,
        self->current.file,
        next->file,
        {.control = self->scene->control,
         .scene = self->scene,
         .due = due,
         .request = {.session = self->internal_session, .method = msg_get_method(OP_BANK_LOAD)}},
        error};
    self->is_applying = true;
    bool rebuilds_effects = has_new_kernels(next);
    unregister_clips(&self->current);
    bool ok = register_clips(&change, next) && check_events(&change) &&
              apply_mixer_graph(&change, rebuilds_effects);
    if (ok) {
        remove_old_buses(&change);
        apply_events(&change);
        switch_looping_voices(&change);
    } else {
        roll_back(&change, next);
    }
    self->is_applying = false;
    return ok;
}
