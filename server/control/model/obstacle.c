#include "control/model/obstacle.h"

#include "base/memory.h"
#include "control/core/worker.h"
#include "control/model/occlusion.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

static constexpr int BYTES_PER_TRIANGLE = 200; // the peak, while the BVH is being built

typedef struct mesh_job {
    worker_job base;
    obstacle_state *obstacle; // nullptr once it has been removed or has a newer shape
    float *vertices;
    size_t vertex_count;
    uint32_t *indices;
    size_t triangle_count;
    triangle_mesh *mesh;
} mesh_job;

static bool build_mesh(worker_job *base)
{
    mesh_job *job = (mesh_job *)base;
    job->mesh = mesh_create(job->vertices, job->vertex_count, job->indices, job->triangle_count,
                            &base->error);
    return job->mesh;
}

static void release_mesh(obstacle_state *self)
{
    if (self->build_job)
        self->build_job->obstacle = nullptr;
    self->build_job = nullptr;
    shared_mesh_release(self->mesh);
    self->mesh = nullptr;
}

static void on_mesh_built(worker_job *base)
{
    mesh_job *job = (mesh_job *)base;
    obstacle_state *obstacle = job->obstacle;
    bool is_used = obstacle && job->mesh;
    quota_adjust_memory(base->scene, job->triangle_count * BYTES_PER_TRIANGLE,
                        is_used ? mesh_get_bytes(job->mesh) : 0);
    if (is_used) {
        release_mesh(obstacle);
        obstacle->shape.has_size = false;
        obstacle->shape.center = (vec3){};
        obstacle->mesh = memory_allocate(1, sizeof(shared_mesh));
        *obstacle->mesh = (shared_mesh){
            .mesh = job->mesh, .scene = scene_retain(base->scene), .reference_count = 1};
        occlusion_mark_obstacles_changed(base->scene);
    } else if (job->mesh) {
        mesh_destroy(job->mesh);
    } else if (obstacle) {
        obstacle->build_job = nullptr;
    }
    free(job->vertices);
    free(job->indices);
}

static size_t get_index_count(const msg_obstacle_settings *settings)
{
    bool is_indexed = settings->present & MSG_OBSTACLE_SETTINGS_TRIANGLES;
    return is_indexed ? settings->triangles.count : settings->vertices.count;
}

static void begin_mesh_build(command_context *context, obstacle_state *obstacle,
                             const msg_obstacle_settings *settings)
{
    mesh_job *job = memory_allocate(1, sizeof *job);
    size_t index_count = get_index_count(settings);
    *job = (mesh_job){.obstacle = obstacle,
                      .base = {.run = build_mesh, .complete = on_mesh_built},
                      .vertices = memory_allocate(settings->vertices.count, sizeof(float[3])),
                      .vertex_count = settings->vertices.count,
                      .indices = memory_allocate(index_count, sizeof(uint32_t)),
                      .triangle_count = index_count / 3};
    memcpy(job->vertices, settings->vertices.items, job->vertex_count * sizeof(float[3]));
    for (size_t index = 0; index < index_count; index++)
        job->indices[index] =
            (uint32_t)(settings->triangles.count ? settings->triangles.items[index]
                                                 : (int64_t)index);
    if (obstacle->build_job)
        obstacle->build_job->obstacle = nullptr;
    obstacle->build_job = job;
    worker_job_start(&job->base, context);
}

static bool check_mesh(const msg_shape *shape, const msg_obstacle_settings *settings,
                       error_info *error)
{
    size_t index_count = get_index_count(settings);
    if (shape->present & SHAPE_SIZE_FIELDS)
        return set_error(error, ERROR_CODE_PARAMS,
                         "an obstacle is one of a box, a sphere and a mesh");
    if (index_count == 0 || index_count % 3)
        return set_error(error, ERROR_CODE_PARAMS,
                         "the mesh has %zu vertex indices; it needs three for each triangle",
                         index_count);
    for (size_t index = 0; index < settings->triangles.count; index++) {
        if ((size_t)settings->triangles.items[index] >= settings->vertices.count)
            return set_error(error, ERROR_CODE_PARAMS,
                             "\"triangles\"[%zu] is %" PRId64 "; there are only %zu \"vertices\"",
                             index, settings->triangles.items[index], settings->vertices.count);
    }
    return true;
}

static obstacle_state *create_obstacle(command_context *context, const msg_ref *ref)
{
    if (!quota_acquire(context->scene, RESOURCE_OBSTACLES, 1, &context->error))
        return nullptr;
    obstacle_state *obstacle = memory_allocate(1, sizeof *obstacle);
    obstacle->shape = SHAPE_DEFAULTS;
    object_init(&obstacle->header, MSG_OBJECT_OBSTACLE, context->request.session, ref);
    name_table_bind(&context->scene->names, &obstacle->header);
    DL_APPEND(context->scene->obstacles, obstacle);
    return obstacle;
}

bool obstacle_set_fields(command_context *context, obstacle_state *obstacle, const msg_ref *ref,
                         const msg_shape *shape, const msg_obstacle_settings *settings)
{
    bool has_mesh =
        settings->present & (MSG_OBSTACLE_SETTINGS_VERTICES | MSG_OBSTACLE_SETTINGS_TRIANGLES);
    if (!shape_check(shape, &context->error) ||
        (has_mesh && !check_mesh(shape, settings, &context->error)))
        return false;
    if (!obstacle && !has_mesh && !(shape->present & SHAPE_SIZE_FIELDS))
        return set_error(&context->error, ERROR_CODE_PARAMS,
                         "a new obstacle needs \"min\" and \"max\", \"radius\" or \"vertices\"");
    uint64_t bytes = get_index_count(settings) / 3 * BYTES_PER_TRIANGLE;
    bool sets_transmission = !obstacle || (settings->present & MSG_OBSTACLE_SETTINGS_TRANSMISSION);
    if (!quota_acquire(context->scene, RESOURCE_MEMORY, bytes, &context->error))
        return false;
    if (!obstacle && !(obstacle = create_obstacle(context, ref))) {
        quota_release(context->scene, RESOURCE_MEMORY, bytes);
        return false;
    }
    pending_writes *writes = &obstacle->header.writes;
    uint64_t fields =
        shape_claim_fields(context, writes, shape->present | (has_mesh ? SHAPE_SIZE_FIELDS : 0));
    shape_update(&obstacle->shape, shape, fields);
    if (context_claim_fields(context, writes, FIELD_SET_SHAPE + 1, sets_transmission).final_fields)
        obstacle->transmission = settings->transmission;
    if (!(fields & SHAPE_SIZE_FIELDS))
        quota_release(context->scene, RESOURCE_MEMORY, bytes);
    else if (has_mesh)
        begin_mesh_build(context, obstacle, settings);
    else
        release_mesh(obstacle);
    occlusion_mark_obstacles_changed(context->scene);
    return true;
}

void obstacle_destroy(scene_state *scene, obstacle_state *self)
{
    release_mesh(self);
    DL_DELETE(scene->obstacles, self);
    name_table_unbind(&scene->names, &self->header, false);
    quota_release(scene, RESOURCE_OBSTACLES, 1);
    object_release(&self->header);
    free(self);
}

void obstacles_release(scene_state *scene)
{
    while (scene->obstacles)
        obstacle_destroy(scene, scene->obstacles);
}
