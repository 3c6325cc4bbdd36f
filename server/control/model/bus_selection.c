#include "control/model/bus_selection.h"

#include "control/model/bus.h"
#include "control/model/voice_selection.h"

bool bus_resolve_choice(command_context *context, const msg_bus_choice *choice, bool creates,
                        bus_state **result)
{
    *result = nullptr;
    if (choice->present == MSG_BUS_CHOICE_BUS)
        return (*result = bus_find(context, &choice->bus)) != nullptr;
    if (choice->present != MSG_BUS_CHOICE_VOICE)
        return set_error(&context->error, ERROR_CODE_PARAMS, "give one of \"bus\" and \"voice\"");
    voice_selection selection;
    if (!selection_init_voice(context, &choice->voice, &selection))
        return false;
    if (selection_must_postpone(context, &selection))
        return selection_postpone(context, &selection);
    if (selection.voice && !selection.voice->strip && creates) {
        selection.voice->strip = bus_create(context, nullptr, selection.voice->bus);
        if (!selection.voice->strip)
            return false;
        selection.voice->strip->strip_voice = selection.voice;
        // Immediately, because effects can be added to the strip before this command is due.
        voice_route(selection.voice, selection.voice->bus, DUE_NOW);
    }
    *result = selection.voice ? selection.voice->strip : nullptr;
    return true;
}
