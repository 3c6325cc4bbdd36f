#include "control/core/quota.h"

#include "control/core/context.h"
#include "control/core/scene_state.h"
#include "protocol/support/macros.h"

#include <inttypes.h>

static constexpr uint64_t GIB = UINT64_C(1) << 30U;

typedef struct resource_limit {
    const char *description;
    uint64_t per_scene;
    uint64_t per_daemon;
} resource_limit;

static const resource_limit limits[RESOURCE_COUNT] = {
    [RESOURCE_MEMORY] = {"bytes of memory", 2 * GIB, 6 * GIB},
    [RESOURCE_CLIPS] = {"clips", 65536, 262144},
    [RESOURCE_VOICES] = {"voices", ENGINE_MAX_VOICES / 2, ENGINE_MAX_VOICES},
    [RESOURCE_STREAMS] = {"playing streams", 512, 1024},
    [RESOURCE_BUSES] = {"buses", 1024, 16384},
    [RESOURCE_BANKS] = {"banks", 1024, 8192},
    [RESOURCE_EVENTS] = {"events", 65536, 524288},
    [RESOURCE_HRTF_LOADS] = {"SOFA files that are loading", 2, 3},
    [RESOURCE_ZONES] = {"zones", 4096, 65536},
    [RESOURCE_OBSTACLES] = {"obstacles", 131072, 1048576},
    [RESOURCE_OBJECTS] = {"other objects, such as effects and sends", 262144, 1048576},
    [RESOURCE_SCHEDULED_COMMANDS] = {"scheduled commands", 8000000, 24000000},
};

static uint64_t get_remaining(uint64_t limit, uint64_t used)
{
    return used < limit ? limit - used : 0;
}

static uint64_t get_remaining_in_scene(const scene_state *scene, resource_type resource)
{
    return get_remaining(limits[resource].per_scene, scene->usage.counts[resource]);
}

uint64_t quota_get_remaining(const scene_state *scene, resource_type resource)
{
    uint64_t in_scene = get_remaining_in_scene(scene, resource);
    uint64_t in_daemon =
        get_remaining(limits[resource].per_daemon, scene->control->usage.counts[resource]);
    return MIN(in_scene, in_daemon);
}

bool quota_check(const scene_state *scene, resource_type resource, uint64_t amount,
                 error_info *error)
{
    if (amount <= quota_get_remaining(scene, resource))
        return true;
    bool is_scene_limit = amount > get_remaining_in_scene(scene, resource);
    return set_error(error, ERROR_CODE_LIMIT, "%s may hold at most %" PRIu64 " %s",
                     is_scene_limit ? "a scene" : "the daemon",
                     is_scene_limit ? limits[resource].per_scene : limits[resource].per_daemon,
                     limits[resource].description);
}

void quota_add(scene_state *scene, resource_type resource, uint64_t amount)
{
    scene->usage.counts[resource] += amount;
    scene->control->usage.counts[resource] += amount;
}

bool quota_acquire(scene_state *scene, resource_type resource, uint64_t amount, error_info *error)
{
    if (!quota_check(scene, resource, amount, error))
        return false;
    quota_add(scene, resource, amount);
    return true;
}

bool quota_acquire_with_memory(scene_state *scene, resource_type resource, uint64_t bytes,
                               error_info *error)
{
    if (!quota_acquire(scene, resource, 1, error))
        return false;
    if (quota_acquire(scene, RESOURCE_MEMORY, bytes, error))
        return true;
    quota_release(scene, resource, 1);
    return false;
}

void quota_adjust_memory(scene_state *scene, uint64_t old_bytes, uint64_t new_bytes)
{
    quota_add(scene, RESOURCE_MEMORY, new_bytes - old_bytes);
}

void quota_release(scene_state *scene, resource_type resource, uint64_t amount)
{
    scene->usage.counts[resource] -= amount;
    scene->control->usage.counts[resource] -= amount;
}
