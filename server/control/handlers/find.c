// The `*.find` methods, which bind a client's id to a name.
#include "control/handlers/handlers.h"

static bool add_alias(command_context *context, msg_object_type object_type, const msg_ref *ref,
                      const char *name)
{
    if (!ref->id)
        return set_error(&context->error, ERROR_CODE_PARAMS,
                         "\"%s\" must be an id, to which the name is bound",
                         voltex__msg_get_object_type_name(object_type));
    if (!quota_acquire(context->scene, RESOURCE_OBJECTS, 1, &context->error))
        return false;
    name_table_add_alias(&context->scene->names, context->request.session, object_type, ref->id,
                         name);
    return true;
}

#define DEFINE_FIND(noun, kind)                                                                    \
    bool handle_##noun##_find(command_context *context, const msg_##noun##_find *params)           \
    {                                                                                              \
        return add_alias(context, kind, &params->noun, params->called);                            \
    }

DEFINE_FIND(clip, MSG_OBJECT_CLIP)
DEFINE_FIND(bus, MSG_OBJECT_BUS)
DEFINE_FIND(effect, MSG_OBJECT_EFFECT)
DEFINE_FIND(snapshot, MSG_OBJECT_SNAPSHOT)
DEFINE_FIND(event, MSG_OBJECT_EVENT)
