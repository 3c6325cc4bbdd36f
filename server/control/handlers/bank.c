#include "control/bank/bank.h"
#include "control/bank/apply.h"
#include "control/core/lookup.h"
#include "control/dispatch/dispatcher.h"
#include "control/handlers/handlers.h"

bool handle_bank_load(command_context *context, const msg_bank_load *params)
{
    return bank_open(context, params);
}

bool handle_bank_unload(command_context *context, const msg_bank_unload *params)
{
    bank_state *bank = context_find_object(context, MSG_OBJECT_BANK, &params->bank);
    if (!bank)
        return false;
    // Only a loading bank defers commands. A deferred bank.unload must not run the commands that
    // follow it, or the stack would grow with their number.
    bool was_loading = bank->load;
    bank_apply(bank, &(bank_version){}, context->due, &context->error);
    bank_destroy(bank);
    if (was_loading)
        dispatch_deferred_commands(context->scene);
    return true;
}
