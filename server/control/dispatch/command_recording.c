#include "control/dispatch/command_recording.h"

#include "control/core/lookup.h"
#include "control/model/effect.h"
#include "control/model/effect_input.h"
#include "control/recording/ref_rewriter.h"
#include "control/recording/writer.h"

// Decodes "settings" first, because the refs in it must be rewritten too.
static void record_effect_command(command_context *context, msg_command *command,
                                  const effect_type *type, msg_effect_values *values)
{
    effect_input input = {};
    if (type && effect_input_read(context, type, values, &input) && input.settings)
        effect_values_set(type, input.settings, values);
    recorder_add_client_command(context, command);
    effect_input_release(&input);
}

void record_command(command_context *context, const msg_command *original)
{
    if (!original->method->is_recorded)
        return;
    msg_command command = *original;
    msg_effect_add *add = &command.params.effect_add;
    msg_effect_set *set = &command.params.effect_set;
    short_name voice_name;
    recorder_name_voice(context->scene, &command, &voice_name);
    if (command.method->opcode == OP_EFFECT_ADD) {
        record_effect_command(context, &command, effect_type_get_by_name(add->type),
                              &add->effect_values);
    } else if (command.method->opcode == OP_EFFECT_SET) {
        const effect_state *effect = context_find_object(context, MSG_OBJECT_EFFECT, &set->effect);
        record_effect_command(context, &command, effect ? effect->type : nullptr,
                              &set->effect_values);
    } else {
        recorder_add_client_command(context, &command);
    }
}
