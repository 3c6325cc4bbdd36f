#include "control/handlers/handlers.h"
#include "control/model/bus.h"
#include "control/model/bus_selection.h"

static field_claim claim_send_fields(const command_context *context, bus_state *from,
                                     const bus_state *to, uint64_t fields)
{
    return context_claim_fields(context, &from->header.writes, FIELD_SET_SENDS + to->serial,
                                fields);
}

typedef struct send_values {
    float volume;
    bool is_pre_fader;
    int64_t fade_frames;
} send_values;

// Cross-fades to a new send, because a route cannot move between pre-fader and post-fader.
static send_state *replace_send(const command_context *context, send_state *replaced,
                                field_claim claim, send_values values)
{
    send_state *send = send_create(replaced->from, replaced->to, values.is_pre_fader);
    if (claim.transient_fields & MSG_SEND_SET_VOLUME) { // the pending command is for the old route
        send->volume = replaced->volume;
        mixer_send_set_gain(context->control->engine, claim.expiry_frame, send->engine_route,
                            send->volume, 0);
    }
    send_close(replaced, context->due, values.fade_frames);
    return send;
}

static void change_send(const command_context *context, send_state *send, field_claim claim,
                        send_values values)
{
    if ((claim.final_fields & MSG_SEND_SET_PRE_FADER) && send->is_pre_fader != values.is_pre_fader)
        send = replace_send(context, send, claim, values);
    if (claim.final_fields & MSG_SEND_SET_VOLUME)
        send->volume = values.volume;
    for (uint64_t fields; (fields = field_claim_pop_fields(&claim, context->control->engine));) {
        if (fields & MSG_SEND_SET_VOLUME)
            mixer_send_set_gain(context->control->engine, context->due, send->engine_route,
                                values.volume, values.fade_frames);
    }
}

bool handle_send_set(command_context *context, const msg_send_set *params)
{
    bus_state *to = bus_find(context, &params->to);
    bus_state *from = nullptr;
    if (!to || !bus_resolve_choice(context, &params->bus_choice, true, &from))
        return false;
    if (!from)
        return true;
    send_state *send = send_find(from, to);
    if (!send && !send_check_create(context, from, to)) {
        bus_close_if_unused_strip(from);
        return voltex__set_error_field(&context->error, "bus");
    }
    field_claim claim = claim_send_fields(
        context, from, to, MSG_SEND_SET_VOLUME | (params->present & MSG_SEND_SET_PRE_FADER));
    if (!send && claim.transient_fields)
        return true; // a timed send.remove is pending
    change_send(
        context, send ? send : send_create(from, to, params->pre_fader), claim,
        (send_values){.volume = params->volume,
                      .is_pre_fader = params->pre_fader,
                      .fade_frames = control_seconds_to_frames(context->control, params->fade)});
    return true;
}

bool handle_send_remove(command_context *context, const msg_send_remove *params)
{
    bus_state *to = bus_find(context, &params->to);
    bus_state *from = nullptr;
    if (!to || !bus_resolve_choice(context, &params->bus_choice, false, &from))
        return false;
    if (!from)
        return true;
    send_state *send = send_find(from, to);
    if (!send)
        return set_error(&context->error, ERROR_CODE_NOT_FOUND, "%s has no send to %s",
                         bus_describe(from).text, bus_describe(to).text);
    int64_t fade_frames = control_seconds_to_frames(context->control, params->fade);
    field_claim claim =
        claim_send_fields(context, from, to, MSG_SEND_SET_VOLUME | MSG_SEND_SET_PRE_FADER);
    if (claim.final_fields & MSG_SEND_SET_VOLUME)
        send_close(send, context->due, fade_frames);
    else // a timed send.set is pending
        change_send(context, send, claim, (send_values){.fade_frames = fade_frames});
    return true;
}
