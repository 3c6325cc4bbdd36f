#include "control/model/effect.h"

#include "base/memory.h"
#include "control/core/worker.h"
#include "control/model/bus.h"
#include "control/model/clip.h"
#include "control/model/override.h"
#include "control/recording/ref_rewriter.h"
#include "control/recording/writer.h"
#include "effects/effect_settings.h"

#include <stdlib.h>
#include <string.h>
#include <utlist.h>

// The sets of fields in an effect's pending writes.
enum : uint64_t {
    FIELD_SET_SETTINGS,
    FIELD_SET_ENABLED,
};

// A change, or a query if it has `on_report`.
struct effect_job {
    effect_state *effect;
    async_request async;
    int64_t due;
    bool is_first;
    bool is_busy;
    bool is_recorded_as_blocked;
    bool awaits_unblock;

    effect_change_params params; // owns the settings and a reference to the kernel
    clip_waiter kernel_waiter;
    effect_change *change;
    bool is_prepared;
    error_info error;

    effect_report_callback on_report;
    effect_job *prev;
    effect_job *next;
    uint64_t query_params[];
};

static audio_engine *get_engine(const effect_state *self)
{
    return self->scene->control->engine;
}

static void set_memory_usage(effect_state *self, uint64_t bytes)
{
    quota_adjust_memory(self->scene, self->memory_bytes, bytes);
    self->memory_bytes = bytes;
}

static void release_effect(void *user)
{
    effect_state *self = user;
    if (--self->reference_count)
        return;
    set_memory_usage(self, 0);
    quota_release(self->scene, RESOURCE_OBJECTS, 1);
    scene_release(self->scene);
    effect_destroy(self->processor);
    object_release(&self->header);
    free(self->base_settings);
    free(self);
}

effect_state *effect_state_create(command_context *context, const msg_ref *ref,
                                  const effect_type *type, bus_state *bus, size_t index)
{
    if (!quota_acquire(context->scene, RESOURCE_OBJECTS, 1, &context->error))
        return nullptr;
    effect_state *effect = memory_allocate(1, sizeof *effect);
    object_init(&effect->header, MSG_OBJECT_EFFECT, context->request.session, ref);
    effect_format format = engine_get_effect_format(context->control->engine);
    effect->scene = scene_retain(context->scene);
    effect->type = type;
    effect->processor = effect_create(type, &format);
    effect->reference_count = 1; // the mixer's reference
    size_t bytes = effect_collect_garbage(effect->processor);
    if (!quota_acquire(context->scene, RESOURCE_MEMORY, bytes, &context->error)) {
        release_effect(effect);
        return nullptr;
    }
    effect->memory_bytes = bytes;
    effect->bus = bus;
    effect->last_due_frame = DUE_NOW;

    effect_state *next = bus->effects;
    for (; next && index > 0; index--)
        next = next->next;
    effect->engine_insert = insert_create(context->control->engine, bus->engine_bus,
                                          next ? next->engine_insert : nullptr, effect->processor,
                                          release_effect, effect);
    DL_PREPEND_ELEM(bus->effects, next, effect);
    name_table_bind(&context->scene->names, &effect->header);
    return effect;
}

void effect_state_set_sidechain(effect_state *self, bus_state *sidechain)
{
    if (self->sidechain)
        DL_DELETE2(self->sidechain->sidechain_users, self, prev_sidechain_user,
                   next_sidechain_user);
    if (sidechain)
        DL_APPEND2(sidechain->sidechain_users, self, prev_sidechain_user, next_sidechain_user);
    self->sidechain = sidechain;
}

void effect_state_detach(effect_state *self)
{
    effect_state_set_sidechain(self, nullptr);
    overrides_destroy(&self->overrides);
    name_table_unbind(&self->scene->names, &self->header, false);
    DL_DELETE(self->bus->effects, self);
    self->bus = nullptr;
    effect_state_set_blocked(self, false, DUE_NOW);
}

void effect_state_remove(effect_state *self, int64_t due)
{
    insert_close(get_engine(self), MAX(due, self->last_due_frame), self->engine_insert);
    effect_state_detach(self);
}

void effects_remove_transient(bus_state *bus, const session_state *session)
{
    for (effect_state *effect = bus->effects, *next = nullptr; effect; effect = next) {
        next = effect->next;
        if (effect->is_transient && effect->header.creator == session)
            effect_state_remove(effect, DUE_NOW);
    }
}

static void on_applied(void *user, effect_change *change)
{
    effect_state *self = user;
    if (change)
        effect_finish_change(self->processor, change);
    set_memory_usage(self, effect_collect_garbage(self->processor));
    release_effect(self);
}

static void send_update(effect_state *self, int64_t due, insert_update update)
{
    update.target = self->engine_insert;
    update.sidechain = self->sidechain ? self->sidechain->engine_bus : nullptr;
    update.on_applied = on_applied;
    update.user = self;
    self->reference_count++;
    // A delayed change must not overtake an earlier timed one.
    self->last_due_frame = MAX(due, self->last_due_frame);
    insert_queue_update(get_engine(self), self->last_due_frame, &update);
    self->is_active = update.is_enabled;
}

void effect_state_remove_sidechain(effect_state *self, int64_t due)
{
    effect_state_set_sidechain(self, nullptr);
    send_update(self, due, (insert_update){.is_enabled = self->is_active});
}

static void free_job(effect_job *job)
{
    if (job->params.kernel)
        clip_release(job->params.kernel);
    free((void *)job->params.settings);
    release_effect(job->effect);
    free(job);
}

static void dequeue_job(effect_job *job)
{
    DL_DELETE(job->effect->jobs, job);
    async_request_end(&job->async);
}

static void record_blocking(effect_job *job, bool is_blocked)
{
    effect_state *effect = job->effect;
    if (effect->scene->recorder && effect->bus && job->is_recorded_as_blocked != is_blocked)
        recorder_add_command(
            effect->scene, nullptr, OP_RECORDING_HOLD,
            &(msg_recording_hold){MSG_RECORDING_HOLD_EFFECT | MSG_RECORDING_HOLD_ON,
                                  .effect = recorder_get_ref(effect->scene, &effect->header),
                                  .on = is_blocked},
            job->due);
    job->is_recorded_as_blocked = is_blocked;
}

static void end_change(effect_job *job)
{
    effect_state *effect = job->effect;
    record_blocking(job, false);
    if (job->is_prepared && effect->bus) {
        if (job->params.sets_enabled)
            effect->is_enabled = job->params.is_enabled;
        send_update(effect, job->due,
                    (insert_update){.change = job->change,
                                    .is_enabled = overrides_blend_enabled(effect->overrides,
                                                                          effect->is_enabled),
                                    .fade_seconds = job->params.fade_seconds});
    } else if (job->change) {
        effect_finish_change(effect->processor, job->change);
        set_memory_usage(effect, effect_collect_garbage(effect->processor));
    }
    if (job->is_prepared) {
        request_reply(&job->async.request, nullptr);
    } else {
        request_reject(&job->async.request, &job->error);
        bus_state *bus = effect->bus;
        if (job->is_first && bus) {
            effect_state_remove(effect, DUE_NOW);
            bus_close_if_unused_strip(bus);
        }
    }
    dequeue_job(job);
    free_job(job);
}

static void run_jobs(effect_state *self);

static void prepare_change(void *user)
{
    effect_job *job = user;
    job->is_prepared = effect_prepare_change(job->change, &job->error);
}

static void on_prepared(void *user)
{
    effect_job *job = user;
    effect_state *effect = job->effect;
    job->awaits_unblock = effect->is_blocked && effect->bus;
    if (job->awaits_unblock)
        return;
    effect->reference_count++;
    end_change(job);
    run_jobs(effect);
    release_effect(effect);
}

void effect_state_set_blocked(effect_state *self, bool is_blocked, int64_t due)
{
    self->is_blocked = is_blocked;
    if (!is_blocked && self->jobs && self->jobs->awaits_unblock) {
        self->jobs->due = due;
        on_prepared(self->jobs);
    }
}

static void on_kernel_loaded(clip_waiter *waiter)
{
    effect_job *job = CONTAINER_OF(waiter, effect_job, kernel_waiter);
    job->is_busy = false;
    run_jobs(job->effect);
}

static bool create_blended_change(effect_job *job)
{
    effect_state *effect = job->effect;
    const clip_state *kernel = job->params.kernel;
    void *settings =
        overrides_blend_settings(effect, job->params.settings, job->params.is_for_snapshots);
    job->change = effect_begin_change(effect->processor, settings, kernel ? &kernel->pcm : nullptr,
                                      job->params.fade_seconds, &job->error);
    free(settings);
    if (!job->change)
        return false;
    size_t bytes = effect_change_get_bytes(job->change);
    if (!quota_acquire(effect->scene, RESOURCE_MEMORY, bytes, &job->error))
        return false;
    effect->memory_bytes += bytes;
    return true;
}

// Blending updates the base settings, so this restores them if the change is rejected.
static bool create_change(effect_job *job)
{
    effect_state *effect = job->effect;
    if (job->params.kernel && !clip_check_resident(job->params.kernel, &job->error))
        return false;
    uint64_t overridden_fields = effect->overridden_fields;
    void *base_settings = effect->base_settings
                              ? effect_settings_copy(effect_type_get_settings_type(effect->type),
                                                     effect->base_settings)
                              : nullptr;
    bool ok = create_blended_change(job);
    free(ok ? base_settings : effect->base_settings);
    if (!ok) {
        effect->base_settings = base_settings;
        effect->overridden_fields = overridden_fields;
    }
    return ok;
}

static void begin_change(effect_job *job)
{
    clip_state *kernel = job->params.kernel;
    job->is_prepared = true;
    if (kernel && kernel->stage < CLIP_READY) {
        job->is_busy = true;
        record_blocking(job, true);
        clip_add_waiter(kernel, &job->kernel_waiter, on_kernel_loaded);
        return;
    }
    if (job->params.settings && job->effect->bus)
        job->is_prepared = create_change(job);
    if (job->is_prepared && job->change && effect_change_get_bytes(job->change)) {
        job->is_busy = true;
        record_blocking(job, true);
        control_queue_work(job->effect->scene->control, prepare_change, on_prepared, job);
        return;
    }
    if (job->is_prepared && job->change)
        prepare_change(job);
    end_change(job);
}

static void on_report(void *user, const insert_report *report)
{
    effect_job *job = user;
    job->on_report(&job->async.request, job->effect, report, job->query_params);
    free_job(job);
}

static void begin_query(effect_job *job)
{
    effect_state *effect = job->effect;
    dequeue_job(job);
    if (effect->bus)
        insert_query(get_engine(effect), MAX(job->due, effect->last_due_frame),
                     effect->engine_insert, on_report, job);
    else
        on_report(job, nullptr);
}

static void run_jobs(effect_state *self)
{
    self->reference_count++;
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): a job leaves the list before it is freed
    while (self->jobs && !self->jobs->is_busy) {
        if (self->jobs->on_report)
            begin_query(self->jobs);
        else
            begin_change(self->jobs);
    }
    release_effect(self);
}

static effect_job *add_job(command_context *context, effect_state *effect, pending_request request,
                           size_t params_size)
{
    effect_job *job = memory_allocate_flexible(sizeof *job, params_size, 1);
    job->effect = effect;

    job->due = context->due;
    effect->reference_count++;
    async_request_begin(&job->async, request);
    DL_APPEND(effect->jobs, job);
    return job;
}

// Returns a copy of the settings in `params`, and removes from both the fields that have a later
// pending write.
static void *claim_settings(const command_context *context, effect_state *effect,
                            effect_change_params *params)
{
    const msg_type *type = effect_type_get_settings_type(effect->type);
    uint64_t *present = effect_settings_copy(type, params->settings);
    *present |= *(const uint64_t *)params->settings & type->ref_mask;
    uint64_t fields = effect_type_expand_settings(effect->type, present);
    if (effect->is_initialized && !params->is_for_snapshots)
        *present &=
            context_claim_fields(context, &effect->header.writes, FIELD_SET_SETTINGS, fields)
                .final_fields;
    if (!(*present & type->ref_mask)) {
        params->kernel = nullptr;
        params->sidechain = nullptr;
    }
    *present &= ~type->ref_mask;
    return present;
}

void effect_state_change(command_context *context, effect_state *effect,
                         effect_change_params params)
{
    pending_request request =
        params.is_for_snapshots ? context_create_follow_up(context) : context_defer_reply(context);
    effect_job *job = add_job(context, effect, request, 0);
    job->is_first = !effect->is_initialized;
    if (params.settings)
        params.settings = claim_settings(context, effect, &params);
    if (params.sets_enabled && !job->is_first)
        params.sets_enabled =
            context_claim_fields(context, &effect->header.writes, FIELD_SET_ENABLED, 1)
                .final_fields;
    job->params = params;
    if (params.kernel)
        clip_retain(params.kernel);
    // Immediately, so that later cycle checks see the side-chain.
    if (params.sidechain)
        effect_state_set_sidechain(effect,
                                   params.sidechain == effect->bus ? nullptr : params.sidechain);
    effect->is_initialized = true;
    run_jobs(effect);
}

void effect_state_query(command_context *context, effect_state *effect,
                        effect_report_callback callback, const void *params, size_t params_size)
{
    effect_job *job = add_job(context, effect, context_defer_reply(context), params_size);
    job->on_report = callback;
    if (params_size)
        memcpy(job->query_params, params, params_size);
    run_jobs(effect);
}
