// Resolves the voices that a command addresses. The caller owns the struct. Event loop thread only.
#ifndef VOLTEX_CONTROL_MODEL_VOICE_SELECTION_H
#define VOLTEX_CONTROL_MODEL_VOICE_SELECTION_H

#include "control/model/voice.h"
#include "engine/include/queries.h"

// The selection of a finished voice is not live, and its binding has no creators.
typedef struct voice_selection {
    voice_target target;
    bool is_live;
    voice_state *voice;
    clip_state *clip;
    name_binding *binding; // of a single voice; lists the plays scheduled under its name
} voice_selection;

// These fail if the scene does not know a name. A nullptr `clip_ref` selects all voices.
[[nodiscard]] bool selection_init_voice(command_context *context, const msg_ref *ref,
                                        voice_selection *selection);
[[nodiscard]] bool selection_init_clip(command_context *context, const msg_ref *clip_ref,
                                       voice_selection *selection);
[[nodiscard]] bool selection_init(command_context *context, const msg_voice_choice *choice,
                                  voice_selection *selection);

// An untimed command for a voice with a scheduled start is postponed until that start.
bool selection_must_postpone(const command_context *context, const voice_selection *selection);
[[nodiscard]] bool selection_postpone(command_context *context, const voice_selection *selection);

// Reports on a single voice when the command is due, or immediately if the voice is not live.
void selection_query(const command_context *context, const voice_selection *selection,
                     voice_report_callback callback, void *user);

// Iterates over the targets for mixer commands: each layer of a single voice, or else one target
// for all the selected voices.
static inline bool selection_get_next_target(const voice_selection *selection,
                                             const voice_state **layer, voice_target *target)
{
    if (!selection->voice) {
        bool is_first = selection->is_live && !target->scene;
        *target = selection->target;
        return is_first;
    }
    *layer = *layer ? (*layer)->next_layer : selection->voice;
    *target = (voice_target){.voice = *layer ? (*layer)->engine_voice : nullptr};
    return *layer;
}

// Returns the selected voice after `last`, or the first if `last` is nullptr.
voice_state *selection_get_next_voice(const command_context *context,
                                      const voice_selection *selection, voice_state *last);

// NOLINTBEGIN(bugprone-macro-parentheses): `voice` is being declared
#define FOR_EACH_SELECTED(voice, context, selection)                                               \
    for (voice_state *voice = nullptr;                                                             \
         ((voice) = selection_get_next_voice(context, selection, voice));)
// NOLINTEND(bugprone-macro-parentheses)

#endif
