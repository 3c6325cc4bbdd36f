#include "control/model/hrtf.h"

#include "base/memory.h"
#include "control/recording/writer.h"
#include "engine/include/scene_commands.h"

#include <stdlib.h>
#include <string.h>

static hrtf_set *create_hrtf(const control_context *control, const hrtf_table *table)
{
    return hrtf_create(table, control->rate, engine_get_config(control->engine)->simd);
}

static void destroy_hrtf(void *hrtf)
{
    if (hrtf)
        hrtf_destroy(hrtf);
}

void scene_set_hrtf(scene_state *scene, hrtf_table *table, int64_t due)
{
    control_context *control = scene->control;
    hrtf_set *hrtf = table ? create_hrtf(control, table) : nullptr;
    if (scene->recorder && (table || scene->custom_hrtf_table))
        recorder_add_command(scene, nullptr, OP_RECORDING_HEAD,
                             &(msg_recording_head){table ? MSG_RECORDING_HEAD_DATA : 0,
                                                   {(const uint8_t *)table, sizeof *table}},
                             due);
    free(scene->custom_hrtf_table);
    scene->custom_hrtf_table = table;
    if (!hrtf && !control->default_hrtf)
        control->default_hrtf = create_hrtf(control, hrtf_table_get_default());
    // A pending command with a later due frame would otherwise restore an HRTF that this call
    // frees.
    scene->hrtf_due_frame = MAX(due, scene->hrtf_due_frame);
    mixer_scene_set_hrtf(control->engine, scene->hrtf_due_frame ? scene->hrtf_due_frame : DUE_NOW,
                         scene->engine_scene, hrtf ? hrtf : control->default_hrtf);
    engine_defer_free(control->engine, destroy_hrtf, scene->custom_hrtf);
    scene->custom_hrtf = hrtf;
    scene->has_hrtf = true;
}

void scene_ensure_hrtf(scene_state *scene)
{
    if (!scene->has_hrtf)
        scene_set_hrtf(scene, nullptr, DUE_NOW);
}

void scene_release_hrtf(scene_state *scene)
{
    destroy_hrtf(scene->custom_hrtf);
    free(scene->custom_hrtf_table);
}

bool scene_set_hrtf_from_bytes(command_context *context, const msg_bytes *bytes)
{
    hrtf_table *table =
        bytes ? memcpy(memory_allocate(bytes->size, 1), bytes->data, bytes->size) : nullptr;
    if (table && !hrtf_table_check(table, bytes->size, &context->error)) {
        free(table);
        return false;
    }
    scene_set_hrtf(context->scene, table, context->due);
    return true;
}

void control_release_default_hrtf(control_context *control)
{
    destroy_hrtf(control->default_hrtf);
}
