// The state that all of control shares. control_create() allocates it. Event loop thread only.
#ifndef VOLTEX_CONTROL_CORE_CONTEXT_H
#define VOLTEX_CONTROL_CORE_CONTEXT_H

#include "assets/loader.h"
#include "control/core/pending_writes.h"
#include "control/core/quota.h"
#include "control/include/control.h"
#include "spatial/hrtf.h"

struct command_context;
typedef bool (*command_handler)(struct command_context *context, const union msg_any *params);

struct control_context {
    uv_loop_t *loop;
    audio_engine *engine;
    uint32_t rate;
    const control_device *device;    // nullptr in a render
    const command_handler *handlers; // indexed by opcode
    clip_loader *loader;
    size_t running_job_count; // clip loads and work on the thread pool
    command_schedule *schedule;
    resource_usage usage;   // of all scenes
    volume_settings volume; // of the device
    pending_writes writes;  // to `volume`

    // A completion callback sets this, and control_flush() runs in the same loop iteration.
    bool needs_flush;
    uv_check_t flush_check;

    hrtf_set *default_hrtf; // nullptr until a scene needs it
    occlusion_updater *dirty_occlusion_updaters;
    scene_recorder *recorders;
    uint64_t last_recording_serial;
    uint64_t last_clip_serial;

    scene_state *scenes;
    size_t scene_count;
    session_state *sessions;
    size_t session_count;
    uint64_t last_session_serial;

    bool is_idle;     // the device is closed, and this thread applies mixer commands
    bool needs_mixer; // a command that arrived while idle needs blocks to be mixed
    uint64_t idle_start_ns;
    int64_t idle_start_frame;

    // The state of the current batch.
    start_group *open_start_group;
    bool groups_ready_voices; // voices join the start group even if their samples are ready
    int64_t batch_frame;      // the origin of "after"; negative until a command uses it
};

static inline int64_t control_seconds_to_frames(const control_context *self, double seconds)
{
    return (int64_t)(seconds * self->rate + 0.5);
}

static inline double control_frames_to_seconds(const control_context *self, int64_t frames)
{
    return (double)frames / self->rate;
}

// For mixer commands that carry derived state, and must therefore be applied in the order in which
// they were added. Returns the later of `due` and `*last_due_frame`, and stores it in the latter.
static inline int64_t serialize_due_frame(int64_t *last_due_frame, int64_t due)
{
    if (due > *last_due_frame)
        *last_due_frame = due;
    return *last_due_frame > 0 ? *last_due_frame : due;
}

#endif
