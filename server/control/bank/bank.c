#include "control/bank/bank.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/paths.h"
#include "control/bank/loader.h"
#include "control/model/clip.h"

#include <stdlib.h>
#include <utlist.h>

static pending_request create_follow_up(const bank_state *self)
{
    return (pending_request){.session = session_retain(self->header.creator),
                             .method = msg_get_method(OP_BANK_LOAD),
                             .origin.line = self->script_line};
}

// Collects the errors of bank_apply(). A later error, such as a lazy clip that fails to load, goes
// to the session that loaded the bank.
static void on_internal_error(void *user, request_origin origin, const msg_method *method,
                              const error_info *error)
{
    (void)origin;
    (void)method;
    bank_state *self = user;
    if (self->is_applying && self->first_error.code == ERROR_CODE_NONE) {
        self->first_error = *error;
    } else if (!self->is_applying && !self->load) {
        pending_request request = create_follow_up(self);
        request_reject(&request, error);
    }
}

static bank_state *create_bank(command_context *context, const msg_ref *ref)
{
    if (!quota_acquire(context->scene, RESOURCE_BANKS, 1, &context->error))
        return nullptr;
    bank_state *bank = memory_allocate(1, sizeof *bank);
    bank->scene = context->scene;
    bank->internal_session =
        session_create(context->control, context->request.session->credentials,
                       &(session_callbacks){.user = bank, .send_error = on_internal_error});
    bank->internal_session->is_internal = true;
    bank->internal_session->current_scene = context->scene;
    object_init(&bank->header, MSG_OBJECT_BANK, context->request.session, ref);
    DL_APPEND(context->scene->banks, bank);
    return bank;
}

static void on_files_changed(void *user)
{
    bank_state *self = user;
    if (self->load) {
        self->needs_reload = true;
        return;
    }
    log_info("reloading %s", self->path);
    bank_begin_load(self, create_follow_up(self), DUE_NOW);
}

bool bank_open(command_context *context, const msg_bank_load *params)
{
    name_table *names = &context->scene->names;
    bank_state *bank = name_table_find_object(names, context->request.session, MSG_OBJECT_BANK,
                                              &(msg_ref){.name = params->bank.name});
    if (bank) {
        name_table_unbind(names, &bank->header, false);
        object_release(&bank->header);
        object_init(&bank->header, MSG_OBJECT_BANK, context->request.session, &params->bank);
    } else if (!(bank = create_bank(context, &params->bank))) {
        return false;
    }
    name_table_bind(names, &bank->header);
    free(bank->path);
    bank->path = path_join(context->request.session->directory, params->path);
    bank->script_line = context->request.origin.line;
    bank_watcher_destroy(bank->watcher);
    bool is_watched = params->watch && context->control->device;
    bank->watcher =
        is_watched ? bank_watcher_create(context->control, on_files_changed, bank) : nullptr;
    bank_begin_load(bank, context_defer_reply(context), context->due);
    return true;
}

static void close_internal_session(session_state *self)
{
    self->callbacks = (session_callbacks){};
    self->current_scene = nullptr;
    clips_cancel_unused_loads(self);
    session_release(self);
}

void bank_destroy(bank_state *self)
{
    bank_cancel_load(self);
    bank_watcher_destroy(self->watcher);
    bank_version_release(&self->current);
    close_internal_session(self->internal_session);
    name_table_unbind(&self->scene->names, &self->header, false);
    DL_DELETE(self->scene->banks, self);
    quota_release(self->scene, RESOURCE_BANKS, 1);
    object_release(&self->header);
    free(self->path);
    free(self);
}
