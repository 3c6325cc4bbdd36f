#include "base/memory.h"
#include "control/core/volume_changes.h"
#include "control/handlers/handlers.h"
#include "control/lifecycle/scene_lifecycle.h"
#include "control/lifecycle/session_lifecycle.h"
#include "engine/include/scene_commands.h"

#include <stdlib.h>
#include <string.h>

static constexpr int MAX_SCENES = 4096;

static bool check_untimed(command_context *context)
{
    if (context->is_timed)
        return set_error(
            &context->error, ERROR_CODE_PARAMS,
            "this method selects the scene of later commands, so it takes no \"at\" or \"after\"");
    return true;
}

bool handle_scene_open(command_context *context, const msg_scene_open *params)
{
    if (!check_untimed(context))
        return false;
    session_state *session = context->request.session;
    const char *user = credentials_get_user(session->credentials);
    scene_state *scene = scene_find(context->control, user, params->scene);
    if (!scene && params->scene[0] == PRIVATE_SCENE_PREFIX[0])
        return set_error(&context->error, ERROR_CODE_NOT_FOUND,
                         "there is no scene \"%s\"; names that start with " PRIVATE_SCENE_PREFIX
                         " are the daemon's",
                         params->scene);
    if (!scene && context->control->scene_count >= MAX_SCENES)
        return set_error(&context->error, ERROR_CODE_LIMIT, "the daemon may hold at most %d scenes",
                         MAX_SCENES);
    if (!scene)
        scene = scene_open(context->control, user, params->scene);
    if (!session_join(session, scene, &context->error)) {
        scene_close_if_unused(scene);
        return false;
    }
    if (params->observe)
        session_observe(session, scene);
    // A private scene closes with its connection, so an observer cannot make it persistent.
    if ((params->present & MSG_SCENE_OPEN_KEEP) && params->scene[0] != PRIVATE_SCENE_PREFIX[0])
        scene->is_persistent = params->keep;
    return true;
}

bool handle_scene_close(command_context *context, const msg_scene_close *params)
{
    (void)params;
    if (!check_untimed(context))
        return false;
    if (context->scene == context->request.session->joined_scenes[0])
        return set_error(
            &context->error, ERROR_CODE_PARAMS,
            "this connection is in its private scene, which closes when it disconnects");
    context->scene->is_persistent = false;
    session_leave(context->request.session, context->scene);
    return true;
}

bool handle_scene_set(command_context *context, const msg_scene_set *params)
{
    scene_state *scene = context->scene;
    volume_request request = {
        .volume = params->present & MSG_SCENE_SET_VOLUME ? &params->volume : nullptr,
        .is_muted = params->present & MSG_SCENE_SET_MUTE ? &params->mute : nullptr,
        .fade_seconds = params->fade};
    volume_changes changes = volume_changes_begin(context, &scene->writes, &scene->volume, request);
    for (const volume_change *change; (change = volume_changes_get_next(&changes));)
        mixer_scene_change_volume(context->control->engine, context->due, scene->engine_scene,
                                  change);
    return true;
}

bool handle_scene_list(command_context *context, const msg_scene_list *params)
{
    (void)params;
    const char *user = credentials_get_user(context->request.session->credentials);
    msg_scene_info *scenes = memory_allocate(context->control->scene_count, sizeof *scenes);
    msg_scene_list_result result = {MSG_SCENE_LIST_RESULT_ALL_FIELDS, {scenes, 0}};
    for (const scene_state *scene = context->control->scenes; scene; scene = scene->next) {
        if (strcmp(scene->user, user) == 0)
            scenes[result.scenes.count++] =
                (msg_scene_info){MSG_SCENE_INFO_ALL_FIELDS,
                                 scene->name,
                                 (int64_t)scene->member_count,
                                 scene->is_persistent,
                                 (int64_t)scene->usage.counts[RESOURCE_VOICES],
                                 (int64_t)scene->usage.counts[RESOURCE_MEMORY],
                                 scene == context->scene,
                                 (int64_t)scene->observer_count};
    }
    context_reply(context, &result);
    free(scenes);
    return true;
}

bool handle_scene_follow(command_context *context, const msg_scene_follow *params)
{
    scene_set_subscribed(context->scene, context->request.session,
                         params->on && session_is_member(context->request.session, context->scene));
    return true;
}
