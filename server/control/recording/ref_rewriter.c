#include "control/recording/ref_rewriter.h"

#include "base/memory.h"
#include "control/core/clip_state.h"
#include "protocol/message_copy.h"

#include <inttypes.h>
#include <stdio.h>

short_name recorder_get_clip_name(const clip_state *clip)
{
    short_name name;
    snprintf(name.text, sizeof name.text, "clip %" PRIu64, clip->serial);
    return name;
}

msg_ref recorder_get_ref(scene_state *scene, object_header *object)
{
    return (msg_ref){.name = object_ensure_name(&scene->names, object)};
}

typedef struct ref_rewrite {
    scene_state *scene;
    const session_state *session;
    bool is_complete;
    msg_arena *arena;
} ref_rewrite;

static msg_ref make_named_ref(const char *name, msg_arena *arena)
{
    if (!voltex__msg_copy_string(&name, arena))
        abort_out_of_memory();
    return (msg_ref){.name = name};
}

static void rename_ref(void *user, msg_object_type object_type, bool creates,
                       const msg_ref *original)
{
    ref_rewrite *self = user;
    name_table *names = &self->scene->names;
    msg_ref *ref = (msg_ref *)original;
    // Without a session, the refs already have their names in the recording.
    object_header *object = creates || !self->session
                                ? nullptr
                                : name_table_find_object(names, self->session, object_type, ref);
    if (object && object_type == MSG_OBJECT_CLIP) {
        short_name name = recorder_get_clip_name((const clip_state *)object);
        *ref = make_named_ref(name.text, self->arena);
    } else if (object) {
        const char *name = recorder_get_ref(self->scene, object).name;
        *ref = make_named_ref(name, self->arena);
    } else if (ref->name) {
        ref->id = 0;
    } else if (creates) {
        short_name name = name_table_reserve_generated_name(names, object_type);
        *ref = make_named_ref(name.text, self->arena);
    } else {
        self->is_complete = false; // the voice has finished, so the command has no effect
    }
}

const msg_command *recorder_copy_with_names(scene_state *scene, const session_state *session,
                                            const msg_command *original, msg_arena *arena)
{
    ref_rewrite rewrite = {.scene = scene, .session = session, .is_complete = true, .arena = arena};
    const msg_command *copy = voltex__msg_copy_command(original, arena);
    if (!copy)
        abort_out_of_memory();
    voltex__msg_visit_refs(copy, rename_ref, &rewrite);
    return rewrite.is_complete ? copy : nullptr;
}

static void name_if_absent(scene_state *scene, uint64_t *present, uint64_t bit, msg_ref *ref,
                           short_name *name)
{
    if (*present & bit)
        return;
    *name = name_table_reserve_generated_name(&scene->names, MSG_OBJECT_VOICE);
    *ref = (msg_ref){.name = name->text};
    *present |= bit;
}

void recorder_name_voice(scene_state *scene, msg_command *command, short_name *name)
{
    msg_voice_play *play = &command->params.voice_play;
    msg_event_trigger *trigger = &command->params.event_trigger;
    if (command->method->opcode == OP_VOICE_PLAY)
        name_if_absent(scene, &play->present, MSG_VOICE_PLAY_VOICE, &play->voice, name);
    if (command->method->opcode == OP_EVENT_TRIGGER)
        name_if_absent(scene, &trigger->present, MSG_EVENT_TRIGGER_VOICE, &trigger->voice, name);
}
