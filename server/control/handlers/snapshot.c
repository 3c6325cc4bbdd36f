#include "control/model/snapshot.h"
#include "control/core/lookup.h"
#include "control/handlers/handlers.h"
#include "control/model/override.h"

bool handle_snapshot_create(command_context *context, const msg_snapshot_create *params)
{
    return snapshot_create(context, params);
}

bool handle_snapshot_set(command_context *context, const msg_snapshot_set *params)
{
    snapshot_state *snapshot = context_find_object(context, MSG_OBJECT_SNAPSHOT, &params->snapshot);
    if (snapshot &&
        context_claim_fields(context, &snapshot->header.writes, 0, MSG_SNAPSHOT_SET_WEIGHT)
            .final_fields)
        snapshot_set_weight(context, snapshot, params->weight, params->fade);
    return snapshot;
}

bool handle_snapshot_remove(command_context *context, const msg_snapshot_remove *params)
{
    snapshot_state *snapshot = context_find_object(context, MSG_OBJECT_SNAPSHOT, &params->snapshot);
    if (!snapshot)
        return false;
    snapshot_set_weight(context, snapshot, 0, params->fade);
    snapshot_destroy(snapshot);
    return true;
}
