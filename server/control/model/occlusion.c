#include "control/model/occlusion.h"

#include "base/log.h"
#include "base/memory.h"
#include "control/core/worker.h"
#include "control/model/obstacle.h"
#include "control/model/voice.h"
#include "control/recording/ref_rewriter.h"
#include "control/recording/writer.h"

#include <stdlib.h>
#include <utlist.h>

static constexpr int UPDATES_PER_SECOND = 30;

// An obstacle set, and references to its meshes.
typedef struct obstacle_snapshot {
    obstacle_set *set;
    shared_mesh **meshes;
    size_t mesh_count;
} obstacle_snapshot;

struct occlusion_ray {
    voice_state *voice; // nullptr once the voice has finished
    vec3 source;
    float radius;
    occlusion_result result;
};

struct occlusion_updater {
    scene_state *scene;
    obstacle_snapshot current_set;
    bool are_obstacles_dirty;
    bool is_dirty;
    bool is_casting;
    int64_t movement_end_frame;
    int64_t next_update_frame;
    occlusion_updater *prev; // in the list of dirty updaters
    occlusion_updater *next;

    // The worker thread owns these while `is_casting`.
    obstacle_instance *obstacles; // nullptr to reuse `current_set`
    size_t obstacle_count;
    obstacle_snapshot new_set;
    vec3 listener;
    occlusion_ray *rays;
    size_t ray_count;
};

static void release_snapshot(obstacle_snapshot *self)
{
    if (self->set)
        obstacle_set_destroy(self->set);
    for (size_t index = 0; index < self->mesh_count; index++)
        shared_mesh_release(self->meshes[index]);
    free((void *)self->meshes);
    *self = (obstacle_snapshot){};
}

static int64_t get_update_interval(const control_context *control)
{
    return control->rate / UPDATES_PER_SECOND;
}

void occlusion_mark_moved(scene_state *scene, int64_t end_frame)
{
    occlusion_updater *self = scene->occlusion;
    if (!self)
        return;
    if (end_frame > self->movement_end_frame)
        self->movement_end_frame = end_frame;
    if (engine_get_clock(scene->control->engine) == 0) // an update covers every command at time 0
        self->next_update_frame = 0;
    if (!self->is_dirty)
        DL_APPEND(scene->control->dirty_occlusion_updaters, self);
    self->is_dirty = true;
}

void occlusion_mark_obstacles_changed(scene_state *scene)
{
    if (!scene->occlusion) {
        scene->occlusion = memory_allocate(1, sizeof(occlusion_updater));
        scene->occlusion->scene = scene_retain(scene);
    }
    scene->occlusion->are_obstacles_dirty = true;
    occlusion_mark_moved(scene, 0);
}

static void clear_dirty(occlusion_updater *self)
{
    if (self->is_dirty)
        DL_DELETE(self->scene->control->dirty_occlusion_updaters, self);
    self->is_dirty = false;
}

static void free_updater(occlusion_updater *self)
{
    release_snapshot(&self->current_set);
    scene_release(self->scene);
    free(self);
}

void occlusion_release(scene_state *scene)
{
    occlusion_updater *self = scene->occlusion;
    scene->occlusion = nullptr;
    if (self)
        clear_dirty(self);
    if (self && !self->is_casting)
        free_updater(self);
}

void occlusion_send_result(const voice_state *voice, occlusion_result result, int64_t due,
                           int64_t fade_frames)
{
    voice_command *command =
        engine_add_voice_command(voice->scene->control->engine, due,
                                 (voice_target){.voice = voice->engine_voice}, VOICE_SET);
    command->fade_frames = fade_frames;
    voice_command_set(command, VALUE_GEOMETRY_OCCLUSION, result.occlusion);
    voice_command_set(command, VALUE_GEOMETRY_OBSTRUCTION, result.obstruction);
}

static void apply_result(voice_state *voice, occlusion_result result)
{
    bool is_new = !voice->has_occlusion_result;
    voice->has_occlusion_result = true;
    if (result.occlusion == voice->occlusion && result.obstruction == voice->obstruction)
        return;
    voice->occlusion = result.occlusion;
    voice->obstruction = result.obstruction;
    scene_state *scene = voice->scene;
    int64_t fade_frames = is_new ? 0 : get_update_interval(scene->control);
    occlusion_send_result(voice, result, DUE_NOW, fade_frames);
    if (scene->recorder && (voice->header.generated_name || ref_is_given(&voice->header.ref)))
        recorder_add_command(scene, nullptr, OP_RECORDING_SHADOW,
                             &(msg_recording_shadow){MSG_RECORDING_SHADOW_ALL_FIELDS,
                                                     recorder_get_ref(scene, &voice->header),
                                                     result.occlusion, result.obstruction,
                                                     fade_frames},
                             voice->start_due);
}

void occlusion_on_voice_start(voice_state *voice)
{
    scene_state *scene = voice->scene;
    const occlusion_updater *self = scene->occlusion;
    if (!self || !voice->is_spatial || !voice->is_occludable)
        return;
    if (self->current_set.set)
        apply_result(voice,
                     obstacle_set_query(self->current_set.set, scene->listener.position,
                                        voice_get_position(voice, INT64_MAX), voice->radius));
    voice->has_occlusion_result =
        self->current_set.set && !self->are_obstacles_dirty && !self->is_casting;
    if (!voice->has_occlusion_result)
        occlusion_mark_moved(scene, 0);
}

void occlusion_on_voice_finish(voice_state *voice)
{
    if (voice->ray)
        voice->ray->voice = nullptr;
}

static void gather_obstacles(occlusion_updater *self)
{
    size_t capacity = self->scene->usage.counts[RESOURCE_OBSTACLES];
    self->obstacles = memory_allocate(capacity, sizeof *self->obstacles);
    self->new_set.meshes = (shared_mesh **)memory_allocate(capacity, sizeof(shared_mesh *));
    self->obstacle_count = 0;
    for (const obstacle_state *obstacle = self->scene->obstacles; obstacle;
         obstacle = obstacle->next) {
        if (!obstacle->mesh && !obstacle->shape.has_size)
            continue; // the mesh is still being built
        obstacle_instance *instance = &self->obstacles[self->obstacle_count++];
        *instance = (obstacle_instance){
            obstacle->shape.is_sphere ? OBSTACLE_SPHERE : OBSTACLE_BOX, obstacle->transmission,
            shape_get_transform(&obstacle->shape), obstacle->shape.half_size, nullptr};
        if (obstacle->mesh) {
            instance->shape = OBSTACLE_MESH;
            instance->mesh = obstacle->mesh->mesh;
            obstacle->mesh->reference_count++;
            self->new_set.meshes[self->new_set.mesh_count++] = obstacle->mesh;
        }
    }
    self->are_obstacles_dirty = false;
}

static void gather_rays(occlusion_updater *self, int64_t frame)
{
    scene_state *scene = self->scene;
    self->listener = scene->listener.position;
    self->rays = memory_allocate(scene->usage.counts[RESOURCE_VOICES], sizeof *self->rays);
    self->ray_count = 0;
    for (voice_state *voice = scene->voices; voice; voice = voice->next) {
        vec3 source = voice_get_position(voice, frame);
        if (!voice->is_occludable)
            apply_result(voice, (occlusion_result){.direct = 1});
        if (!voice->is_spatial || !voice->is_occludable)
            continue;
        // A voice this far out of range cannot come far into range before the next update.
        if (!voice->has_curve &&
            vec3_length(vec3_subtract(source, self->listener)) > 2 * voice->max_distance) {
            voice->has_occlusion_result = false;
            continue;
        }
        voice->ray = &self->rays[self->ray_count++];
        *voice->ray = (occlusion_ray){.voice = voice, .source = source, .radius = voice->radius};
    }
}

static void cast_rays(void *user)
{
    occlusion_updater *self = user;
    error_info error;
    if (self->obstacles) {
        self->new_set.set = obstacle_set_create(self->obstacles, self->obstacle_count,
                                                self->current_set.set, &error);
        if (!self->new_set.set)
            log_error("the obstacles could not be updated: %s", error.message);
    }
    const obstacle_set *set = self->new_set.set ? self->new_set.set : self->current_set.set;
    for (occlusion_ray *ray = self->rays; set && ray < self->rays + self->ray_count; ray++)
        ray->result = obstacle_set_query(set, self->listener, ray->source, ray->radius);
}

static void on_rays_cast(void *user)
{
    occlusion_updater *self = user;
    self->is_casting = false;
    if (self->new_set.set) {
        obstacle_snapshot old_set = self->current_set;
        self->current_set = self->new_set;
        self->new_set = old_set;
    }
    release_snapshot(&self->new_set);
    for (const occlusion_ray *ray = self->rays; ray < self->rays + self->ray_count; ray++) {
        if (ray->voice && self->scene->engine_scene)
            apply_result(ray->voice, ray->result);
        if (ray->voice)
            ray->voice->ray = nullptr;
    }
    free(self->rays);
    free(self->obstacles);
    self->obstacles = nullptr;
    if (!self->scene->occlusion)
        free_updater(self);
}

static void begin_update(occlusion_updater *self, int64_t now)
{
    control_context *control = self->scene->control;
    self->next_update_frame = now + get_update_interval(control);
    if (self->movement_end_frame <= self->next_update_frame)
        clear_dirty(self);
    if (self->are_obstacles_dirty)
        gather_obstacles(self);
    gather_rays(self, self->next_update_frame);
    self->is_casting = true;
    control_queue_work(control, cast_rays, on_rays_cast, self);
}

int64_t occlusion_run_updates(control_context *control)
{
    int64_t now = engine_get_clock(control->engine);
    int64_t earliest_frame = INT64_MAX;
    occlusion_updater *updater = nullptr;
    occlusion_updater *next = nullptr;
    DL_FOREACH_SAFE (control->dirty_occlusion_updaters, updater, next) {
        if (!updater->is_casting && now >= updater->next_update_frame)
            begin_update(updater, now);
        if (updater->is_dirty && updater->next_update_frame < earliest_frame)
            earliest_frame = updater->next_update_frame;
    }
    return earliest_frame;
}
