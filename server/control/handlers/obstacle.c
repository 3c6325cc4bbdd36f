#include "control/model/obstacle.h"
#include "control/core/lookup.h"
#include "control/handlers/handlers.h"
#include "control/model/occlusion.h"

bool handle_obstacle_add(command_context *context, const msg_obstacle_add *params)
{
    return context_check_name_unused(context, MSG_OBJECT_OBSTACLE, &params->obstacle) &&
           obstacle_set_fields(context, nullptr, &params->obstacle, &params->shape,
                               &params->obstacle_settings);
}

bool handle_obstacle_set(command_context *context, const msg_obstacle_set *params)
{
    obstacle_state *obstacle = context_find_object(context, MSG_OBJECT_OBSTACLE, &params->obstacle);
    return (obstacle || !params->obstacle.id) &&
           obstacle_set_fields(context, obstacle, &params->obstacle, &params->shape,
                               &params->obstacle_settings);
}

bool handle_obstacle_remove(command_context *context, const msg_obstacle_remove *params)
{
    obstacle_state *obstacle = context_find_object(context, MSG_OBJECT_OBSTACLE, &params->obstacle);
    if (!obstacle)
        return false;
    obstacle_destroy(context->scene, obstacle);
    occlusion_mark_obstacles_changed(context->scene);
    return true;
}
