#include "control/schedule/scheduler.h"

#include "control/core/lookup.h"
#include "control/schedule/scheduled_command.h"

typedef struct ref_check {
    command_context *context;
    bool is_valid;
    msg_object_type created_type;
    const msg_ref *created;
} ref_check;

// Rejects a scheduled command immediately if it refers to an unknown name.
static void check_ref(void *user, msg_object_type object_type, bool creates, const msg_ref *ref)
{
    ref_check *check = user;
    command_context *context = check->context;
    if (creates) {
        check->created_type = object_type;
        check->created = ref;
    } else if (check->is_valid &&
               !scene_is_ref_known(context->scene, context->request.session, object_type, ref)) {
        check->is_valid = context_reject_unknown(context, object_type, ref);
    }
}

bool scheduler_add(command_context *context, const msg_command *command, int64_t due,
                   int64_t requested_due)
{
    ref_check check = {.context = context, .is_valid = true};
    voltex__msg_visit_refs(command, check_ref, &check);
    const msg_ref *created = check.created && ref_is_given(check.created) ? check.created : nullptr;
    return (check.is_valid || due == DUE_DEFERRED || context->request.session->is_replay) &&
           scheduled_command_add(context, &(schedule_params){command, due, requested_due,
                                                             check.created_type, created});
}

bool scheduler_postpone(command_context *context, int64_t due)
{
    return scheduler_add(context, context->command, due, DUE_NOW);
}
