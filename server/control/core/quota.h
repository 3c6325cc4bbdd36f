// Limits on the resources of each scene and of the daemon. Event loop thread only.
#ifndef VOLTEX_CONTROL_CORE_QUOTA_H
#define VOLTEX_CONTROL_CORE_QUOTA_H

#include "control/core/types.h"
#include "protocol/support/error.h"

#include <stdint.h>

typedef enum resource_type {
    RESOURCE_MEMORY, // in bytes
    RESOURCE_CLIPS,
    RESOURCE_VOICES,
    RESOURCE_STREAMS,
    RESOURCE_BUSES,
    RESOURCE_BANKS,
    RESOURCE_EVENTS,
    RESOURCE_HRTF_LOADS,
    RESOURCE_ZONES,
    RESOURCE_OBSTACLES,
    RESOURCE_OBJECTS, // effects, sends, meters, snapshots, overrides and aliases
    RESOURCE_SCHEDULED_COMMANDS,
    RESOURCE_COUNT,
} resource_type;

typedef struct resource_usage {
    uint64_t counts[RESOURCE_COUNT];
} resource_usage;

// The two steps of quota_acquire(), for a command that makes all its checks before any change.
[[nodiscard]] bool quota_check(const scene_state *scene, resource_type resource, uint64_t amount,
                               error_info *error);
void quota_add(scene_state *scene, resource_type resource, uint64_t amount);

// Counts `amount` against the scene and the daemon, or fails and counts nothing.
[[nodiscard]] bool quota_acquire(scene_state *scene, resource_type resource, uint64_t amount,
                                 error_info *error);
void quota_release(scene_state *scene, resource_type resource, uint64_t amount);

// Counts one `resource` and `bytes` of memory, or fails and counts neither.
[[nodiscard]] bool quota_acquire_with_memory(scene_state *scene, resource_type resource,
                                             uint64_t bytes, error_info *error);

// Updates the count for memory that is already allocated, so it cannot fail.
void quota_adjust_memory(scene_state *scene, uint64_t old_bytes, uint64_t new_bytes);

// Returns the largest amount that quota_acquire() would grant.
uint64_t quota_get_remaining(const scene_state *scene, resource_type resource);

#endif
