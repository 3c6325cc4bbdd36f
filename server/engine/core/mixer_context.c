#include "engine/core/mixer_context.h"

typedef struct deferred_free {
    void (*release)(void *object);
    void *object;
} deferred_free;

static void complete_deferred_free(void *argument)
{
    const deferred_free *deferred = argument;
    deferred->release(deferred->object);
}

void engine_defer_free(audio_engine *engine, void (*release)(void *object), void *object)
{
    deferred_free *deferred =
        command_queue_add(&engine->queue, command_queue_get_latest_due_frame(&engine->queue),
                          nullptr, complete_deferred_free, sizeof *deferred);
    *deferred = (deferred_free){release, object};
}

int64_t mixer_get_current_frame(const mixer_context *mixer)
{
    return mixer->now;
}
