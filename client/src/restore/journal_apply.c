#include "restore/journal_apply.h"

#include "protocol/reflect.h"
#include "restore/playback_position.h"
#include "restore/rules.h"

// The ids in the key fields of a command.
typedef struct command_key {
    uint64_t ids[2];
} command_key;

static void read_command_key(const command_journal *journal, command_key *key, const msg_type *type,
                             const void *record, uint64_t key_mask)
{
    for (uint64_t bits = reflect_get_present_fields(type, record) & key_mask; bits;) {
        const msg_field *field = reflect_pop_field(type, &bits);
        const void *value = reflect_get_field_address(record, field);
        if (field->field_type == MSG_FIELD_GROUP)
            read_command_key(journal, key, field->record_type, value, UINT64_MAX);
        else if (field->field_type == MSG_FIELD_REF)
            key->ids[key->ids[0] != 0] =
                voltex__journal_get_ref_id(journal, field->object_type, value);
    }
}

static command_key get_command_key(const command_journal *journal, const msg_method *method,
                                   const void *params)
{
    command_key key = {0};
    read_command_key(journal, &key, method->params, params,
                     voltex__restore_rules[method->opcode].key_mask);
    return key;
}

static journal_key make_setting_key(const command_journal *journal, uint16_t opcode,
                                    const command_key *target_key)
{
    return (journal_key){target_key->ids[0],
                         target_key->ids[0] ? target_key->ids[1] : journal->scene, opcode};
}

static void store_setting(command_journal *journal, const msg_method *method, const void *params,
                          const command_key *target_key)
{
    journal_key key = make_setting_key(journal, method->opcode, target_key);
    journal_entry *entry = voltex__journal_find(journal, key);
    if (entry)
        voltex__journal_merge(journal, entry, method, params);
    else if ((entry = voltex__journal_add(journal, key, method, params)) != NULL)
        memcpy(entry->owners, target_key->ids, sizeof entry->owners);
}

static void apply_change(command_journal *journal, journal_entry *target, const msg_method *method,
                         const void *params)
{
    command_key target_key = {.ids = {target->key.id}};
    if (!voltex__journal_merge(journal, target, method, params) ||
        voltex__journal_find(journal, make_setting_key(journal, method->opcode, &target_key)))
        store_setting(journal, method, params, &target_key);
}

static void apply_creation(command_journal *journal, const msg_method *method,
                           const msg_field *created, const void *params, double due_time)
{
    journal->last_id = ((const msg_ref *)reflect_get_field_address(params, created))->id;
    journal_entry *entry =
        voltex__journal_add(journal, (journal_key){.id = journal->last_id}, method, params);
    if (!entry)
        return;
    command_key target_key = get_command_key(journal, method, params);
    memcpy(entry->owners, target_key.ids, sizeof entry->owners);
    entry->due_time = due_time;
    entry->is_voice = created->object_type == MSG_OBJECT_VOICE;
    entry->is_removed |= voltex__restore_rules[method->opcode].action == RULE_IGNORE;
    journal->has_garbage |= entry->is_voice || entry->is_removed;
    if (entry->is_voice)
        voltex__playback_start(journal, entry);
}

static void open_scene(command_journal *journal, const msg_method *method,
                       const msg_scene_open *params)
{
    for (size_t i = 0;
         i < journal_count_entries(journal) && voltex__journal_get_entry(journal, i)->key.id == 0;
         i++) {
        journal_entry *entry = voltex__journal_get_entry(journal, i);
        const msg_scene_open *entry_params = (const void *)entry->params;
        if (entry->method == method && !entry->is_removed &&
            strcmp(entry_params->scene, params->scene) == 0) {
            journal->scene = entry->scene;
            voltex__journal_merge(journal, entry, method, params);
            return;
        }
    }
    journal->scene = ++journal->last_scene;
    voltex__journal_add(journal, (journal_key){0, journal->scene, OP_SCENE_OPEN}, method, params);
}

static void close_scene(command_journal *journal)
{
    for (size_t i = 0; journal->scene && i < journal_count_entries(journal); i++)
        voltex__journal_get_entry(journal, i)->is_removed |=
            voltex__journal_get_entry(journal, i)->scene == journal->scene;
    journal->scene = 0;
    journal->has_garbage = true;
}

static void apply_to_voice(command_journal *journal, journal_entry *voice, const msg_method *method,
                           union msg_any *params, bool was_scheduled)
{
    if (method->opcode != OP_VOICE_SET) {
        if (!was_scheduled || voice->due_time <= journal->now)
            voltex__playback_apply_command(journal, voice, method->opcode, params);
        return;
    }
    msg_voice_set change = params->voice_set;
    if (!change.voice.id) // `clip` only selected the voice.
        change.present = (change.present & ~MSG_VOICE_SET_CLIP) | MSG_VOICE_SET_VOICE;
    change.voice.id = voice->key.id;
    voltex__playback_apply_change(journal, voice, &change);
    apply_change(journal, voice, method, &change);
}

static msg_voice_choice get_voice_choice(uint16_t opcode, const union msg_any *params)
{
    if (opcode == OP_VOICE_SET)
        return (msg_voice_choice){.voice = params->voice_set.voice, .clip = params->voice_set.clip};
    if (opcode == OP_VOICE_PUSH)
        return (msg_voice_choice){.voice = params->voice_push.voice};
    return params->voice_stop.voice_choice; // The other voice commands have the same first field.
}

static void apply_to_selected_voices(command_journal *journal, const msg_method *method,
                                     union msg_any *params, bool was_scheduled)
{
    msg_voice_choice choice = get_voice_choice(method->opcode, params);
    if (choice.voice.id) {
        journal_entry *voice = voltex__journal_find_object(journal, choice.voice.id);
        if (voice && voice->is_voice && !voice->is_removed)
            apply_to_voice(journal, voice, method, params, was_scheduled);
        return;
    }
    uint64_t clip_id = voltex__journal_get_ref_id(journal, MSG_OBJECT_CLIP, &choice.clip);
    for (size_t i = 0; i < journal_count_applied(journal); i++) {
        journal_entry *voice = voltex__journal_get_entry(journal, i);
        if (voice->is_voice && !voice->is_removed && voice->scene == journal->scene &&
            (choice.all || voice->position.clip_id == clip_id))
            apply_to_voice(journal, voice, method, params, was_scheduled);
    }
}

static bool is_creation_of_name(const command_journal *journal, const journal_entry *entry,
                                uint64_t name_id)
{
    if (!journal_is_creation(entry) || entry->is_removed || entry->scene != journal->scene)
        return false;
    const msg_field *field = voltex__msg_get_created_field(entry->method);
    const msg_ref *created = reflect_get_field_address(entry->params, field);
    return voltex__journal_get_ref_id(journal, field->object_type,
                                      &(msg_ref){.name = created->name}) == name_id;
}

// Removes the settings and effects of `name_id`, which must not apply to the next object with that
// name. Returns the creation entry of the named object if the game created that, or else NULL.
static journal_entry *release_name(command_journal *journal, uint64_t name_id)
{
    journal_entry *creation = NULL;
    for (size_t index = journal_count_applied(journal); index-- > 0;) {
        journal_entry *entry = voltex__journal_get_entry(journal, index);
        bool is_owned = entry->owners[0] == name_id || entry->owners[1] == name_id;
        if (is_owned && journal_is_creation(entry))
            entry->is_removed = journal->has_garbage = true;
        else if (is_owned)
            voltex__journal_delete(journal, entry);
        else if (is_creation_of_name(journal, entry, name_id))
            creation = entry;
    }
    return creation;
}

static void apply_command(command_journal *journal, const msg_method *method, union msg_any *params,
                          bool was_scheduled)
{
    const restore_rule *rule = &voltex__restore_rules[method->opcode];
    if (method->opcode == OP_SCENE_OPEN) {
        open_scene(journal, method, &params->scene_open);
        return;
    }
    if (rule->action == RULE_CUSTOM) {
        if (method->opcode == OP_SCENE_CLOSE)
            close_scene(journal);
        else
            apply_to_selected_voices(journal, method, params, was_scheduled);
        return;
    }
    command_key target_key = get_command_key(journal, method, params);
    journal_entry *target =
        rule->undone_opcode
            ? voltex__journal_find(journal,
                                   make_setting_key(journal, rule->undone_opcode, &target_key))
            : voltex__journal_find_object(journal, target_key.ids[0]);
    bool is_named = target_key.ids[0] & JOURNAL_NAME_BIT;
    if (is_named && rule->action == RULE_REMOVE && !rule->undone_opcode)
        target = release_name(journal, target_key.ids[0]);
    if (target && rule->undone_opcode) {
        voltex__journal_delete(journal, target);
    } else if (target && rule->action == RULE_CHANGE) {
        apply_change(journal, target, method, params);
    } else if (target && rule->action == RULE_REMOVE) {
        target->is_removed = journal->has_garbage = true;
        target->remove_method = method;
    }
    if (rule->action == RULE_STORE || (is_named && rule->action == RULE_CHANGE))
        store_setting(journal, method, params, &target_key);
}

static void apply_frame(command_journal *journal, const binary_frame *frame, double due_time)
{
    const msg_method *method = msg_get_method(frame->opcode);
    const msg_field *created = voltex__msg_get_created_field(method);
    union msg_any params;
    error_info error;
    if ((!created && voltex__restore_rules[method->opcode].action == RULE_IGNORE) ||
        !voltex__binary_decode_reply(frame, method->params, &params, &journal->arena, &error))
        return;
    if (created) {
        apply_creation(journal, method, created, &params, due_time);
    } else if (due_time <= journal->now) {
        apply_command(journal, method, &params, frame->flags != 0);
    } else {
        voltex__journal_schedule(journal, due_time, method, &params);
    }
    voltex__msg_arena_reset(&journal->arena);
}

void voltex__journal_apply_frames(command_journal *journal, uint8_t *data, size_t size,
                                  double clock_base)
{
    binary_frame frame;
    error_info error;
    for (size_t offset = 0;
         offset < size && voltex__binary_parse_frame(data + offset, size - offset, &frame,
                                                     &error) == BINARY_COMPLETE;
         offset += frame.size) {
        uint8_t *body = data + offset + sizeof(binary_header);
        double time = 0;
        if (frame.flags) {
            memcpy(&time, body, sizeof time);
            frame.body += sizeof time;
            frame.body_size -= sizeof time;
        }
        if (frame.flags == BINARY_FLAG_AT)
            memcpy(body, &(double){time > clock_base ? time - clock_base : 0}, sizeof time);
        if (frame.opcode == BINARY_OP_BATCH)
            voltex__journal_apply_frames(journal, body, frame.body_size, clock_base);
        else
            apply_frame(journal, &frame,
                        frame.flags == BINARY_FLAG_AFTER ? journal->now + time : time);
    }
}

void voltex__journal_apply_due_commands(command_journal *journal)
{
    double now = journal->now;
    while (journal_count_applied(journal) < journal_count_entries(journal)) {
        journal_entry *entry = voltex__journal_get_entry(journal, journal_count_applied(journal));
        if (entry->due_time > now)
            break;
        uint32_t current_scene = journal->scene;
        bool changes_scene =
            entry->method->opcode == OP_SCENE_OPEN || entry->method->opcode == OP_SCENE_CLOSE;
        union msg_any params;
        memcpy(&params, entry->params, entry->method->params->size);
        journal->scene = entry->scene;
        journal->now = entry->due_time;
        if (!entry->is_removed)
            apply_command(journal, entry->method, &params, true);
        if (!changes_scene)
            journal->scene = current_scene;
        voltex__journal_delete(journal, entry);
    }
    journal->now = now;
}
