// The last status that the daemon reported for each existing voice and clip, which the getters
// return. A zeroed struct is an empty cache. The client owns it, and its lock guards it.
#ifndef VOLTEX_CORE_STATUS_CACHE_H
#define VOLTEX_CORE_STATUS_CACHE_H

#include "protocol/message.h"
#include "protocol/support/buffer.h"
#include "protocol/support/error.h"

enum {
    STATUS_CACHE_MAX_OBJECTS = 262144
};

// The flow control state of a voice that plays PCM from the game. See api/push_stream.h.
typedef struct push_stream {
    uint32_t frame_size;         // in bytes; 0 if the voice accepts no samples
    uint32_t writable_frames;    // how many more the daemon is certain to accept
    uint32_t frames_since_query; // sent since the last query for `writable_frames`
    uint32_t connection_number;  // the client's `connection_count` for which these are valid
    bool is_query_pending;
} push_stream;

// A zeroed struct describes a stopped voice or an unloaded clip.
typedef struct cached_status {
    union {
        msg_voice_get_result voice;
        msg_clip_get_result clip;
    };
    // When the current daemon last reported the voice's position (or 0), and when it last reported
    // a different one. Both are on the game's clock.
    double report_time, position_change_time;
    bool has_wrapped; // the reported position has decreased, as in a loop
    push_stream stream;
} cached_status;

// The entries are sorted by id, because ids increase and entries are appended.
typedef struct status_table {
    byte_buffer entries;
    size_t dead_count;
} status_table;

typedef struct status_cache {
    status_table tables[MSG_OBJECT_TYPE_COUNT];
} status_cache;

// Adds a new voice as playing, or a new clip as loading. Other object types have no status, and are
// ignored.
bool voltex__status_cache_add(status_cache *cache, msg_object_type object_type, uint64_t id,
                              error_info *error);

// Returns NULL if `id` is not cached. The pointer is valid until the next addition or removal.
cached_status *voltex__status_cache_find(status_cache *cache, msg_object_type object_type,
                                         uint64_t id);

void voltex__status_cache_remove(status_cache *cache, msg_object_type object_type, uint64_t id);
void voltex__status_cache_free(status_cache *cache);

#endif
