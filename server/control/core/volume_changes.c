#include "control/core/volume_changes.h"

volume_changes volume_changes_begin(const command_context *context, pending_writes *writes,
                                    volume_settings *settings, volume_request request)
{
    uint32_t fields =
        (request.volume ? VOLUME_FIELD_VOLUME : 0) | (request.is_muted ? VOLUME_FIELD_MUTE : 0);
    field_claim claim = context_claim_fields(context, writes, FIELD_SET_VOLUME, fields);
    volume_change change = {
        .fields = (uint32_t)claim.final_fields,
        .values = {.volume = request.volume ? *request.volume : 0,
                   .is_muted = request.is_muted && *request.is_muted},
        .fade_frames = control_seconds_to_frames(context->control, request.fade_seconds),
    };
    volume_settings_apply(settings, &change);
    return (volume_changes){.engine = context->control->engine, .claim = claim, .change = change};
}

const volume_change *volume_changes_get_next(volume_changes *self)
{
    self->change.fields = (uint32_t)field_claim_pop_fields(&self->claim, self->engine);
    return self->change.fields ? &self->change : nullptr;
}
