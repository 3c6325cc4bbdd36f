// `voltexctl play`: uploads one file and plays it to its end.
#include "ctl/commands/commands.h"
#include "ctl/core/connect.h"
#include "ctl/core/loader.h"
#include "ctl/input/fields.h"
#include "ctl/output/print.h"
#include "ctl/support/interrupt.h"
#include "ctl/support/path.h"
#include "protocol/support/text.h"

#include <string.h>

typedef struct voice_progress {
    bool has_finished;
    bool has_failed;
    double seconds;
} voice_progress;

static void on_notification(void *user, const cJSON *message)
{
    voice_progress *self = user;
    const cJSON *params = value_get(message, "params");
    if (value_has_string(message, "method", "voice.state"))
        self->seconds = value_get_number(params, "seconds");
    if (value_has_string(message, "method", "voice.finished")) {
        self->has_finished = true;
        self->has_failed = value_has_string(params, "reason", "failed");
    }
}

// Returns the clip's reference. The file name is preferred, because `top` displays it. With --scene
// a numeric id is used, which cannot replace another client's clip.
static cJSON *make_clip_ref(const ctl_context *context, const char *path)
{
    const char *name = path_get_file_name(path);
    size_t size = strlen(name);
    bool is_valid_name =
        size && size <= MSG_MAX_NAME && voltex__text_get_valid_size(name, size) == size;
    return is_valid_name && name[0] != '#' && !context->scene ? STRING(name) : NUMBER(1);
}

static bool play_to_end(ctl_context *context, double duration)
{
    voice_progress voice = {0};
    channel_set_listener(context->daemon, on_notification, &voice);
    interrupt_install_handler();
    bool ok = ctl_execute(context, "voice.play", value_copy(context->params)) &&
              ctl_execute(context, "session.watch", OBJECT({"interval", NUMBER(0.25)}));
    for (bool is_stopping = false; ok && !voice.has_finished;) {
        if (interrupt_was_received() && !is_stopping) {
            is_stopping = true;
            ok = ctl_execute(context, "voice.stop",
                             OBJECT({"voice", value_copy(value_get(context->params, "voice"))},
                                    {"fade", NUMBER(CTL_STOP_FADE_SECONDS)}));
        }
        int position = (int)voice.seconds;
        int length = (int)(duration + 0.5);
        print_progress("%d:%02d / %d:%02d  %s", position / 60, position % 60, length / 60,
                       length % 60, context->arguments[0]);
        ok = ok && channel_poll(context->daemon, CTL_POLL_SECONDS, &context->error);
    }
    print_clear_progress();
    channel_set_listener(context->daemon, nullptr, nullptr);
    return ok && (!voice.has_failed ||
                  set_error(&context->error, ERROR_CODE_LOAD, "the voice could not play"));
}

bool command_play(ctl_context *context)
{
    const char *path = context->arguments[0];
    cJSON *clip = make_clip_ref(context, path);
    cJSON_AddItemToObject(context->params, "clip", clip);
    if (!value_get(context->params, "voice"))
        cJSON_AddItemToObject(context->params, "voice",
                              cJSON_IsNumber(clip) ? NUMBER(2) : value_copy(clip));
    context->is_usage_error =
        !fields_validate(context->params, msg_get_method(OP_VOICE_PLAY), &context->error);
    if (context->is_usage_error || !connect_or_start_daemon(context, false))
        return false;

    cJSON *info =
        loader_load_clip(context, OBJECT({"clip", value_copy(clip)}, {"path", STRING(path)}));
    if (!info)
        return false;
    if (context->is_json)
        print_json(info);
    double duration = value_get_number(info, "duration");
    cJSON_Delete(info);
    return play_to_end(context, duration) &&
           ctl_execute(context, "clip.unload", OBJECT({"clip", value_copy(clip)}));
}
